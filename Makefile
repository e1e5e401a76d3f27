# Each area adds its own targets, and its share of the ones below, in mk/.
export CGO_ENABLED = 0

.PHONY: build test update lint bench soak soak-short fuzz

build:
	go build -o scanline .

test:
	go test ./...

# Rewrites the reference pictures. Look at them before you commit.
update:
	SCANLINE_UPDATE=1 go test ./...

lint:
	go vet -tags window,firmware,installed,soak ./...
	golangci-lint run

bench soak soak-short fuzz::

include $(sort $(wildcard mk/*.mk))
