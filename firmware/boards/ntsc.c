#include "boards/board.h"

const board_description board = {
    .identity = {.kind = LINK_NTSC, .size_count = 1, .sizes = {{320, 240}}, .name = "Scanline NTSC"},
    .brightness = 100,
    .controls = {.buttons = {2, 3, 4, 5, 6, 7, 8, 9}, .pad_select = 10, .swing = 26, .tilt_sda = 20},
};
