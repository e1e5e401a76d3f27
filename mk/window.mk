# These need the packages that .ci/steps/window.sh installs. The benchmark also
# needs Debian's lbreakouthd, neverputt and retroarch.
.PHONY: test-window bench-window

test-window:
	xvfb-run -a go test -tags window -count=1 -v ./e2e

bench-window:
	go build -o build/bench/ . ./internal/desktop/baseline ./e2e/bench
	build/bench/bench

bench:: bench-window
