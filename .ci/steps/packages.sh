#!/usr/bin/env bash
# Builds every package, then plays what each way of installing on Linux gives.
set -euo pipefail
.ci/apt-install zip desktop-file-utils xvfb xauth xdotool libgl1-mesa-dri

make dist
(cd dist && sha256sum --check --quiet SHA256SUMS)
arch=$(go env GOARCH)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"; dpkg --remove scanline' EXIT

play() {
	"$1" --version
	xvfb-run -a go test -tags window -count=1 -run RealWindow ./e2e -args -program "$1"
}

DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ./dist/scanline_*_"$arch".deb
desktop-file-validate /usr/share/applications/scanline.desktop
play /usr/bin/scanline

tar -xzf dist/scanline-*-linux-"$arch".tar.gz --strip-components=1 -C "$scratch"
play "$scratch/bin/scanline"

# A repository of the files as they stand, since they may be uncommitted or from an archive.
origin() { git --git-dir="$scratch/origin" --work-tree=. -c user.name=CI -c user.email=ci@localhost "$@"; }
git init --quiet --bare --initial-branch=main "$scratch/origin"
origin add --all
origin commit --quiet --message 'Snapshot'
git clone --quiet "file://$scratch/origin" "$scratch/clone"
(cd "$scratch/clone" && GOBIN=$scratch/go-bin go install .)
rm -rf "$scratch/clone"
play "$scratch/go-bin/scanline"
