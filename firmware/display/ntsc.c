// NTSC composite video: 262 progressive lines of 227.5 subcarrier cycles.
#include "display/composite.h"
#include "display/signal.h"
#include "ntsc.pio.h"

enum { DAC_PIN = 12, DAC_PINS = 0xf << DAC_PIN };
enum { QUIET_SUPPLY_PIN = 23 }; // high puts a Pico's regulator in its low-ripple mode

// 1260 MHz / 4 / 2 = 157.5 MHz, exactly 44 times the subcarrier.
enum { VCO_HZ = 1260000000 };

// Places along a line, in samples of 34.92 ns from the fall of sync.
enum {
    LINE = 1820,           // 63.556 us
    SYNC = 135,            // 4.7 us
    EQUALISING_PULSE = 66, // 2.3 us
    BURST_START = 152,     // 19 cycles
    BURST_END = 224,       // 9 cycles later
    VISIBLE_START = 270,   // 9.4 us
    PICTURE_START = 384,   // centres 320 pixels in the visible part
    VISIBLE_END = 1777,    // leaves a front porch of 1.5 us
};

// A pixel lasts half a cycle, and its four samples fill 16 bits.
enum { PIXEL_SAMPLES = COMPOSITE_SAMPLES / 2, CODE_MASK = (1 << COMPOSITE_CODE_BITS) - 1 };
typedef uint16_t line_data[LINE / PIXEL_SAMPLES];

// A field opens with three lines each of equalising, broad and equalising pulses.
enum { BROAD_FROM = 3, BROAD_UNTIL = 6, PULSES_UNTIL = 9, FIRST_PICTURE_LINE = 21 };

const signal_format signal = {
    .lines = 262,
    .first_picture_line = FIRST_PICTURE_LINE,
    .picture_lines = SIGNAL_HEIGHT,
    .unit = DMA_SIZE_16,
    .units_per_line = sizeof(line_data) / 2,
};

// The odd half cycle turns the subcarrier over on every line, so buffers that
// carry colour serve either even lines or odd ones, by the parity of their index.
static line_data equalising_line, broad_line, blank_lines[2], rows[SIGNAL_ROW_BUFFERS];
static bool monochrome;

static void set_sample(line_data data, uint sample, uint code) {
    uint shift = sample % PIXEL_SAMPLES * COMPOSITE_CODE_BITS;
    uint16_t *pixel = &data[sample / PIXEL_SAMPLES];
    *pixel = (uint16_t)((*pixel & ~(CODE_MASK << shift)) | code << shift);
}

static void fill(line_data data, uint from, uint until, uint code) {
    for (uint sample = from; sample < until; sample++) {
        set_sample(data, sample, code);
    }
}

static void draw_pulses(line_data data, uint width, uint period) {
    fill(data, 0, LINE, COMPOSITE_BLANK);
    for (uint start = 0; start < LINE; start += period) {
        fill(data, start, start + width, COMPOSITE_SYNC);
    }
}

static void draw_burst(line_data data, uint parity, uint32_t cycle) {
    for (uint sample = BURST_START; sample < BURST_END; sample++) {
        uint phase = (sample + parity * PIXEL_SAMPLES) % COMPOSITE_SAMPLES;
        uint code = cycle >> (phase * COMPOSITE_CODE_BITS) & CODE_MASK;
        set_sample(data, sample, monochrome ? COMPOSITE_BLANK : code);
    }
}

void signal_start(void) {
    gpio_init(QUIET_SUPPLY_PIN);
    gpio_put(QUIET_SUPPLY_PIN, true);
    gpio_set_dir(QUIET_SUPPLY_PIN, GPIO_OUT);
    signal_set_clock(VCO_HZ, 4, 2);

    draw_pulses(equalising_line, EQUALISING_PULSE, LINE / 2);
    draw_pulses(broad_line, LINE / 2 - SYNC, LINE / 2);
    for (uint i = 0; i < count_of(blank_lines); i++) {
        draw_pulses(blank_lines[i], SYNC, LINE);
    }
    for (uint i = 0; i < count_of(rows); i++) {
        draw_pulses(rows[i], SYNC, LINE);
        fill(rows[i], VISIBLE_START, VISIBLE_END, COMPOSITE_BLACK);
    }

    uint offset = (uint)pio_add_program(pio0, &ntsc_program);
    pio_sm_config config = ntsc_program_get_default_config(offset);
    sm_config_set_out_pins(&config, DAC_PIN, COMPOSITE_CODE_BITS);
    sm_config_set_out_shift(&config, true, true, 16);
    sm_config_set_fifo_join(&config, PIO_FIFO_JOIN_TX);
    pio_sm_init(pio0, SIGNAL_MACHINE, offset, &config);
    feed_connect_pins(SIGNAL_MACHINE, DAC_PINS, GPIO_DRIVE_STRENGTH_12MA);
}

// Without a burst a television turns its colour decoder off, and the picture is sharper.
void signal_configure(const link_settings *settings) {
    monochrome = settings->flags & LINK_MONOCHROME;
    uint32_t burst = composite_burst();
    for (uint i = 0; i < count_of(blank_lines); i++) {
        draw_burst(blank_lines[i], i % 2, burst);
    }
    for (uint i = 0; i < count_of(rows); i++) {
        draw_burst(rows[i], i % 2, burst);
    }
}

signal_colour signal_encode(const uint8_t rgb[3]) {
    uint32_t cycle = monochrome ? composite_grey(rgb) : composite_colour(rgb);
    return (signal_colour){{(uint16_t)cycle, (uint16_t)(cycle >> 16)}};
}

const void *signal_line(uint line, const signal_picture *picture) {
    if (line < PULSES_UNTIL) {
        return line >= BROAD_FROM && line < BROAD_UNTIL ? broad_line : equalising_line;
    }
    uint row = line - FIRST_PICTURE_LINE;
    if (row >= SIGNAL_HEIGHT) {
        return blank_lines[line % 2];
    }
    uint16_t *data = rows[line % SIGNAL_ROW_BUFFERS];
    uint first_pixel = PICTURE_START / PIXEL_SAMPLES;
    signal_expand_row(data + first_pixel, picture, row, (line + first_pixel) % 2);
    return data;
}
