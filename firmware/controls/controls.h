// The buttons and sensors that a maker may wire to spare pins.
#pragma once

#include "link/link.h"

enum { CONTROLS_NO_PIN = -1, CONTROLS_BUTTON_COUNT = 8 };

typedef struct {
    // Switches to ground: up, down, left, right, A, B, start, select.
    int8_t buttons[CONTROLS_BUTTON_COUNT];
    int8_t pad_select; // drives pin 7 of a Sega pad
    uint8_t swing;     // an ADC pin
    uint8_t tilt_sda;  // SCL is the next pin
} control_pins;

void controls_start(const control_pins *pins);

// The swing is the hardest since the last call.
link_controls controls_read(void);
