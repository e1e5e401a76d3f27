#!/usr/bin/env bash
# Usage: macos.sh ARCH. Zips an .app for Apple (arm64) or Intel (amd64) processors.
. packaging/common.sh
arch=$1
name=scanline-$VERSION-macos-$arch
contents=$work/$name/Scanline.app/Contents

build darwin "$arch" "$contents/MacOS/scanline"
mkdir -p "$contents/Resources"
cp "$icons/scanline.icns" "$contents/Resources"
# macOS takes only numbers and dots for a version.
sed "s/@VERSION@/${VERSION%%[^0-9.]*}/" packaging/macos/Info.plist >"$contents/Info.plist"
add_manual "$work/$name"
zip_folder "$name"
