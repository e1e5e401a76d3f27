// An MMA8452Q accelerometer on I2C, which may be plugged in at any time.
#pragma once

#include <stdint.h>

void tilt_start(unsigned sda_pin);

// Collects one transfer and begins the next. It never waits, so a stuck bus
// costs nothing. Leave at least 2 ms between calls.
void tilt_step(void);

// The lean as a stick, -127 to 127, right and down positive; 0 with no sensor.
int8_t tilt_x(void);
int8_t tilt_y(void);
