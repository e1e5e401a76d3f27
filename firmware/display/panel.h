// The pins of a HUB75 panel, as the Interstate 75 has them, and the slow jobs
// that are done on them by hand while the state machines stand still.
#pragma once

#include "link/link.h"

enum {
    PANEL_DATA_PIN = 0, // R1 G1 B1 for the top half, R2 G2 B2 for the bottom
    PANEL_DATA_BITS = 6,
    PANEL_ADDRESS_PIN = 6, // A to E
    PANEL_CLOCK_PIN = 11,
    PANEL_LATCH_PIN = 12,
    PANEL_DARK_PIN = 13, // OE, which lights the row when low
    PANEL_PINS = (1 << 14) - 1,
    PANEL_MAX_WIDTH = 128,
};

// Takes the pins from the state machines, turns the panel off, and empties its
// latches, so that it stays dark even if OE falls, as it does during a reset.
void panel_go_dark(void);

// Sets the latch's polarity, and starts FM6126A drivers if the settings ask.
void panel_prepare(const link_settings *settings);

// A change of pin function forgets the latch's polarity. This puts it back.
void panel_restore_latch_polarity(void);
