# test-installed needs Debian's lbreakouthd-data, and test-portable needs qemu-user.
.PHONY: test-installed test-portable tour

test-installed:
	go test -tags installed -count=1 -v -run Installed ./games/bricks

# The committed replays must reach the same hashes on other processors.
# An amd64 kernel runs 386 programs itself, and QEMU 7 crashes on their threads.
test-portable:
	GOARCH=arm64 go test -exec qemu-aarch64 -count=1 -run CommittedReplays ./games
	GOARCH=386 go test -count=1 -run CommittedReplays ./games

# The README's animation.
tour:
	go run ./packaging/tour >docs/pictures/tour.gif

bench::
	go test -run '^$$' -bench . -benchtime 1x -timeout 30m ./games
	go test -run '^$$' -bench . ./games/bricks ./games/golf ./games/impact/arcade

soak::
	go test -count=1 -timeout 0 -v -run Soak ./games -soak 10h
	go test -count=1 -timeout 0 -v -run RandomStrokes ./games/golf -strokes 1000000
	go test -count=1 -timeout 0 -v -run Installed -tags installed ./games/bricks -percent 100

soak-short::
	go test -count=1 -run Soak ./games -soak 30m

fuzz::
	go test -run '^$$' -fuzz FuzzParse -fuzztime 10s ./games/golf/course
	go test -run '^$$' -fuzz FuzzParse -fuzztime 10s ./games/bricks/level
	go test -run '^$$' -fuzz FuzzPlayAFile -fuzztime 10s ./games/impact/arcade
	go test -run '^$$' -fuzz FuzzParseSheet -fuzztime 10s ./engine/gfx
