#!/usr/bin/env bash
# Loads LBreakoutHD's levels, and verifies the replays on other processors.
set -euo pipefail
.ci/apt-install lbreakouthd-data qemu-user
make test-installed test-portable
