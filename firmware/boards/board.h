// What sets one image apart from another, besides its display.
#pragma once

#include "controls/controls.h"
#include "link/link.h"

typedef struct {
    link_identity identity;
    uint8_t brightness; // percent, until a host says otherwise
    control_pins controls;
} board_description;

extern const board_description board;
