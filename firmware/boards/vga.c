// The video takes 17 pins, which leaves six buttons and no select line for a pad.
#include "boards/board.h"

const board_description board = {
    .identity = {.kind = LINK_VGA, .size_count = 1, .sizes = {{320, 240}}, .name = "Scanline VGA"},
    .brightness = 100,
    .controls = {.buttons = {18, 19, 20, 21, 22, 5, CONTROLS_NO_PIN, CONTROLS_NO_PIN},
                 .pad_select = CONTROLS_NO_PIN,
                 .swing = 28,
                 .tilt_sda = 26},
};
