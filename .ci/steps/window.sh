#!/usr/bin/env bash
# Plays the real program under a virtual X server with software graphics.
set -euo pipefail
.ci/apt-install xvfb xauth xdotool libgl1 libegl1 libgles2 libgl1-mesa-dri libxrandr2 libxcursor1 libxi6 libxinerama1
make test-window
