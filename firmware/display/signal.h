// What raster.c needs from a video standard. vga.c and ntsc.c each supply it.
#pragma once

#include "display/feed.h"
#include "link/link.h"

enum {
    SIGNAL_WIDTH = 320,
    SIGNAL_HEIGHT = 240,
    // Lines are prepared this far ahead of the pins. A power of two.
    SIGNAL_LINES_AHEAD = 4,
    // Enough row buffers that none is reused before it has been sent.
    SIGNAL_ROW_BUFFERS = 2 * SIGNAL_LINES_AHEAD,
    SIGNAL_MACHINE = 0,
};

// A colour as 16 bits for the pins. NTSC needs two values, one for each half of
// a subcarrier cycle, and neighbouring pixels use them in turn.
typedef struct {
    uint16_t half[2];
} signal_colour;

typedef struct {
    const uint8_t *pixels;
    const signal_colour *colours;
} signal_picture;

typedef struct {
    uint lines;
    uint first_picture_line, picture_lines;
    enum dma_channel_transfer_size unit;
    uint units_per_line;
} signal_format;

extern const signal_format signal;

// Sets the system clock and the pins, and loads the machine without enabling it.
void signal_start(void);

void signal_configure(const link_settings *settings);
signal_colour signal_encode(const uint8_t rgb[3]);

// Returns the data of a line. It is called from an interrupt, for each line in turn.
const void *signal_line(uint line, const signal_picture *picture);

// Runs the chip at vco_hz over both dividers, which may be up to 200 MHz.
void signal_set_clock(uint32_t vco_hz, uint first_divider, uint second_divider);

// Looks up a row's colours, beginning with that half of each. At 7 cycles a
// pixel, this is most of what scan-out costs.
void signal_expand_row(uint16_t *out, const signal_picture *picture, uint row, uint first_half);
