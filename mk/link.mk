# The adapter link. test-link-c needs a C compiler with sanitizers, and
# bench-link needs ffmpeg.
.PHONY: test-link-c bench-link

test-link-c:
	go test -tags firmware -count=1 -run ReceiverInC ./internal/link

firmware-test: test-link-c

bench-link:
	go run ./internal/link/bench

bench:: bench-link

fuzz::
	go test ./internal/link -run '^$$' -fuzz FuzzReceiver -fuzztime 10s
	go test ./internal/link -run '^$$' -fuzz FuzzReplies -fuzztime 10s
	go test ./internal/link -run '^$$' -fuzz FuzzRoundTrip -fuzztime 10s
