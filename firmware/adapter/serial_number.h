#pragma once

#include <stdint.h>

// A number that is the same each time on one board, and seldom the same on two.
uint16_t serial_number(void);
