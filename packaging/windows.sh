#!/usr/bin/env bash
# Usage: windows.sh ARCH. Zips an .exe that carries its icon and version.
# It is a console program, so that commands can print; on a double-click
# Ebitengine closes the console.
. packaging/common.sh
arch=$1
name=scanline-$VERSION-windows-$arch

# The linker takes resources only from the main package's folder.
trap 'rm -f "rsrc_windows_$arch.syso"' EXIT
go run github.com/tc-hib/go-winres@v0.3.3 simply --arch "$arch" --icon "$icons/256.png" --manifest gui \
	--product-name Scanline --file-description Scanline --original-filename scanline.exe \
	--product-version "$VERSION" --file-version "$VERSION" --copyright "MIT License"

build windows "$arch" "$work/$name/scanline.exe"
add_manual "$work/$name"
zip_folder "$name"
