bench::
	go test ./games/pong/arcade -run '^$$' -bench . -benchmem

soak::
	go test ./games/pong/court -run EveryMatch -rapid.checks 100000

soak-short::
	go test ./games/pong/court -run EveryMatch -rapid.checks 10000
