#!/usr/bin/env bash
# Rebuilds the adapter's images, compares them with the committed ones, and runs them in the emulator.
set -euo pipefail
.ci/apt-install gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-dev cmake gcc g++ python3
make firmware-test
