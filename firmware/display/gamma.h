// The host's gamma setting, as a table.
#pragma once

#include <stdint.h>

enum { GAMMA_FULL = 0xffff };

void gamma_set(uint8_t tenths);

// The light for a colour channel's value, from 0 to GAMMA_FULL.
uint16_t gamma_light(uint8_t channel);
