bench::
	go test -run '^$$' -bench . -benchmem ./internal/mirror

fuzz::
	go test -run '^$$' -fuzz FuzzParse -fuzztime 10s ./internal/mirror
	go test -run '^$$' -fuzz FuzzReplies -fuzztime 10s ./internal/mirror/adalight
	go test -run '^$$' -fuzz FuzzReplies -fuzztime 10s ./internal/mirror/zedmd
	go test -run '^$$' -fuzz FuzzReplies -fuzztime 10s ./internal/mirror/mp3
