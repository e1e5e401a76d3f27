// Every panel image drives every size. The build names the one that it starts
// in, so that the test card is right before a host has said anything.
#include "boards/board.h"

#define OTHER_WIDTH (PANEL_WIDTH == 64 ? 128 : 64)
#define OTHER_HEIGHT (PANEL_HEIGHT == 64 ? 32 : 64)

const board_description board = {
    .identity = {.kind = LINK_HUB75,
                 .size_count = 4,
                 .sizes = {{PANEL_WIDTH, PANEL_HEIGHT},
                           {PANEL_WIDTH, OTHER_HEIGHT},
                           {OTHER_WIDTH, PANEL_HEIGHT},
                           {OTHER_WIDTH, OTHER_HEIGHT}},
                 .name = "Scanline HUB75"},
    .brightness = 25, // safe on a small supply
    // The putter's four buttons and both sensors are on pins that an Interstate 75 brings out.
    .controls = {.buttons = {16, 17, 27, 28, 14, 19, 18, 22},
                 .pad_select = 15,
                 .swing = 26,
                 .tilt_sda = 20},
};
