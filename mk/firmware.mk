# The adapter's firmware: see docs/firmware.md.
FIRMWARE_BUILD = firmware/build
FIRMWARE_JOBS ?= $(shell nproc)

.PHONY: firmware firmware-images firmware-harness firmware-check firmware-test firmware-pictures

firmware/node_modules/.package-lock.json: firmware/package-lock.json
	cd firmware && npm ci --no-audit --no-fund

firmware-harness: firmware/node_modules/.package-lock.json
	rm -rf $(FIRMWARE_BUILD)/harness
	cd firmware && npm run --silent build

# Builds the images, and the broken ones that the harness must catch.
firmware-images: firmware-harness
	cmake -S firmware -B $(FIRMWARE_BUILD)/arm --log-level=WARNING
	$(MAKE) -s -C $(FIRMWARE_BUILD)/arm -j$(FIRMWARE_JOBS) >/dev/null
	node $(FIRMWARE_BUILD)/harness/pack.js $(FIRMWARE_BUILD)/images $(FIRMWARE_BUILD)/arm/*.bin
	node $(FIRMWARE_BUILD)/harness/pack.js $(FIRMWARE_BUILD)/broken $(FIRMWARE_BUILD)/arm/harness/broken/*.bin

# Replaces the images that the program embeds.
firmware: firmware-images
	cp $(FIRMWARE_BUILD)/images/*.uf2 assets/firmware/

firmware-check: firmware-images
	cd firmware && npm run --silent lint
	@diff -r --exclude='*.go' --exclude='*.txt' $(FIRMWARE_BUILD)/images assets/firmware || \
		{ echo 'The embedded images are not what the source builds: run `make firmware`.'; exit 1; }

firmware-test: firmware-check
	go build -o $(FIRMWARE_BUILD)/scanline .
	go build -tags firmware -o $(FIRMWARE_BUILD)/footage ./firmware/harness/footage
	node --enable-source-maps --test --test-reporter=spec --test-concurrency=$(FIRMWARE_JOBS) \
		$(FIRMWARE_BUILD)/harness/tests/*.test.js

fuzz::
	go test -run '^$$' -fuzz FuzzOpen -fuzztime 10s ./internal/flash

# Copies what the virtual displays saw into the manual.
firmware-pictures: firmware-test
	for board in vga ntsc hub75; do cp $(FIRMWARE_BUILD)/pictures/$$board.png docs/pictures/seen-$$board.png; done
