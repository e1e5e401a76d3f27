// The picture output. Each image links one implementation: hub75.c, or
// raster.c with one video signal.
#pragma once

#include "link/link.h"

// Sets the system clock and puts the pins in a safe state. It comes first.
void display_start(void);

// Applies settings, starting the output if need be. A new palette must follow.
void display_configure(const link_settings *settings);

// One of two buffers that hold the largest picture, a byte a pixel.
uint8_t *display_buffer(int which);

// Sets the colours for pictures shown from now on.
void display_set_palette(const uint8_t palette[LINK_COLOURS][3]);

// Shows the picture from the next refresh on. While display_flipping is true the
// last picture is still being read, and nothing else here may be called.
void display_show(const uint8_t *picture);
bool display_flipping(void);

// How often the output has run short of data.
uint32_t display_stalls(void);

// Leaves the display safe for a reset. It may be called from any interrupt.
void display_shut_down(void);
