# Packages for every desktop. Besides Go, this needs bash, zip, GNU tar and dpkg-deb.
# A release is a tag such as v1.2.0; any other commit is named after the last one.
VERSION ?= $(shell git describe --tags --match 'v[0-9]*' 2>/dev/null | sed 's/^v//; s/-/+/; s/-/./' | grep . || echo 0.1.0)
DIST_SYSTEMS ?= linux macos windows
DIST_ARCHES ?= amd64 arm64

.PHONY: dist
dist: export VERSION := $(VERSION)
dist:
	rm -rf dist build/dist
	mkdir -p dist build/dist/icons
	go run ./packaging/icons build/dist/icons
	packaging/notices.sh
	for system in $(DIST_SYSTEMS); do for arch in $(DIST_ARCHES); do packaging/$$system.sh $$arch || exit; done; done
	cd dist && sha256sum * >../build/dist/SHA256SUMS && mv ../build/dist/SHA256SUMS .
