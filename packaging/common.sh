# shellcheck shell=bash
# What the scripts that make packages share. They run from the root, with VERSION set.
set -euo pipefail
umask 022

work=build/dist
icons=$work/icons
notices=$work/THIRD-PARTY-NOTICES.txt
largest_program=20000000 # bytes

# build OS ARCH FILE
build() {
	CGO_ENABLED=0 GOOS=$1 GOARCH=$2 go build -trimpath -o "$3" \
		-ldflags "-s -w -X scanline/internal/cli.version=$VERSION" .
	if [ "$(wc -c <"$3")" -gt $largest_program ]; then
		echo "$3 is larger than $largest_program bytes" >&2
		exit 1
	fi
}

# add_manual FOLDER
add_manual() {
	mkdir -p "$1"
	cp -R README.md CHANGELOG.md LICENSE docs "$notices" "$1"
}

# zip_folder NAME packs the folder of that name in the work area.
zip_folder() {
	(cd "$work" && zip -qrX - "$1") >"dist/$1.zip"
}
