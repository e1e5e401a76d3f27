#!/usr/bin/env bash
# Usage: linux.sh ARCH. Makes a .tar.gz to unpack anywhere, and a .deb of the same files.
. packaging/common.sh
arch=$1
name=scanline-$VERSION-linux-$arch
prefix=$work/$name

build linux "$arch" "$prefix/bin/scanline"
install -Dm644 packaging/linux/scanline.desktop -t "$prefix/share/applications"
install -Dm644 packaging/linux/70-scanline.rules -t "$prefix/lib/udev/rules.d"
for side in 32 48 64 128 256; do
	install -Dm644 "$icons/$side.png" "$prefix/share/icons/hicolor/${side}x$side/apps/scanline.png"
done
add_manual "$prefix/share/doc/scanline"
tar -C "$work" --owner=0 --group=0 -czf "dist/$name.tar.gz" "$name"

deb=$work/deb-$arch
mkdir -p "$deb/DEBIAN"
mv "$prefix" "$deb/usr"
mv "$deb/usr/share/doc/scanline/LICENSE" "$deb/usr/share/doc/scanline/copyright"
sed -e "s/@VERSION@/$VERSION/" -e "s/@ARCH@/$arch/" -e "s/@KIBIBYTES@/$(du -sk "$deb/usr" | cut -f1)/" \
	packaging/linux/control >"$deb/DEBIAN/control"
dpkg-deb --root-owner-group -Zgzip --build "$deb" "dist/scanline_${VERSION}_$arch.deb" >/dev/null
