// Colours as one cycle of the NTSC subcarrier, for a four-resistor DAC.
#pragma once

#include <stdint.h>

// DAC codes. Into 75 ohms they give 0, 0.29, 0.36 and 1.0 V.
enum { COMPOSITE_SYNC = 0, COMPOSITE_BLANK = 4, COMPOSITE_BLACK = 5, COMPOSITE_WHITE = 14 };

enum { COMPOSITE_SAMPLES = 8, COMPOSITE_CODE_BITS = 4 };

// Each returns a cycle's samples, the first in the lowest bits.
uint32_t composite_colour(const uint8_t rgb[3]);
uint32_t composite_grey(const uint8_t rgb[3]);
uint32_t composite_burst(void);
