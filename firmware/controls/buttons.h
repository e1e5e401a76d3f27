// Switches to ground, or a three-button Sega pad on the same pins.
#pragma once

#include "controls/controls.h"

void buttons_start(const control_pins *pins);

// Call every 2 ms. A six-button pad would take faster steps as a call for its extra buttons.
void buttons_step(void);

uint8_t buttons_held(void);
