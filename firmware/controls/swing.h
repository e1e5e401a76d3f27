// An analogue accelerometer under the putter's ball.
#pragma once

#include <stdint.h>

void swing_start(unsigned pin);
void swing_sample(void);

// The hardest swing since the last call, 0 to 255; 0 with no sensor.
uint8_t swing_take_peak(void);
