bench::
	go test -run '^$$' -bench . ./internal/shell

# The race detector needs a C compiler.
soak::
	go test -count=1 -timeout 0 -v -run Mashing ./internal/shell -mash 10h
	CGO_ENABLED=1 go test -race -count=1 -timeout 0 -run Mashing ./internal/shell -mash 30m

soak-short::
	CGO_ENABLED=1 go test -race -count=1 -run Mashing ./internal/shell -mash 5m

fuzz::
	go test -run '^$$' -fuzz FuzzDecode -fuzztime 10s ./engine/replay
	go test -run '^$$' -fuzz FuzzRead -fuzztime 10s ./internal/script
	go test -run '^$$' -fuzz FuzzSettings -fuzztime 10s ./internal/store
	go test -run '^$$' -fuzz FuzzRecords -fuzztime 10s ./internal/store
