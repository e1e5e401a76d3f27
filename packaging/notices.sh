#!/usr/bin/env bash
# Gathers the licences of everything that is built into the program on any system.
. packaging/common.sh

# notice TITLE FILE
notice() {
	printf '\n======== %s ========\n\n' "$1"
	cat "$2"
}

modules() {
	for os in linux darwin windows; do
		GOOS=$os go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' .
	done | sort -u
}

{
	echo "Scanline is built with the following software."
	notice "Go $(go env GOVERSION)" "$(go env GOROOT)/LICENSE"
	modules | while read -r module folder; do
		licences=$(find "$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) | sort)
		if [ -z "$licences" ]; then
			echo "$module has no licence file" >&2
			exit 1
		fi
		while read -r file; do
			notice "$module ${file##*/}" "$file"
		done <<<"$licences"
	done
	notice "The adapter's firmware" assets/firmware/NOTICES.txt
} >"$notices"
cp "$notices" dist
