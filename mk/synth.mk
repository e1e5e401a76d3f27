bench::
	go test ./engine/synth -run '^$$' -bench . -benchmem

fuzz::
	go test ./engine/synth -run '^$$' -fuzz FuzzParse -fuzztime 10s
