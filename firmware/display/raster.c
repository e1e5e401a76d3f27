// Scan-out for VGA and NTSC. DMA sends line after line from a short queue, and
// an interrupt refills the queue, so a late interrupt never moves a sync pulse.
#include <string.h>

#include "display/display.h"
#include "display/gamma.h"
#include "display/signal.h"
#include "hardware/clocks.h"
#include "hardware/irq.h"
#include "hardware/timer.h"
#include "hardware/vreg.h"

static uint8_t buffers[2][SIGNAL_WIDTH * SIGNAL_HEIGHT] __aligned(4);

static const void *volatile queue[SIGNAL_LINES_AHEAD] __aligned(SIGNAL_LINES_AHEAD * 4);
static uint next_slot, next_line;
static feed lines;
static volatile uint32_t stalls;

// The palette, kept so that only the colours that change are encoded again.
static uint8_t brightness;
static bool all_colours_stale;
static uint8_t encoded_from[LINK_COLOURS][3];
static signal_colour encoded[LINK_COLOURS];

// What the interrupt reads. A picture and its colours change together.
static signal_colour colours[2][LINK_COLOURS];
static signal_picture shown = {buffers[0], colours[0]};
static signal_picture waiting;
static volatile bool flipping;

void signal_set_clock(uint32_t vco_hz, uint first_divider, uint second_divider) {
    enum { VOLTAGE_SETTLING_US = 1000 };
    vreg_set_voltage(VREG_VOLTAGE_1_15); // the chip is rated above 133 MHz only at this voltage
    busy_wait_us_32(VOLTAGE_SETTLING_US);
    set_sys_clock_pll(vco_hz, first_divider, second_divider);
}

void signal_expand_row(uint16_t *out, const signal_picture *picture, uint row, uint first_half) {
    const uint8_t *pixels = picture->pixels + row * SIGNAL_WIDTH;
    const uint16_t *even = &picture->colours->half[first_half];
    const uint16_t *odd = &picture->colours->half[!first_half];
    // The Cortex-M0+ can reach 32 pixels from one pointer.
    enum { STRIDE = 32 };
    for (const uint16_t *end = out + SIGNAL_WIDTH; out < end; out += STRIDE, pixels += STRIDE) {
#pragma GCC unroll 16
        for (uint x = 0; x < STRIDE; x += 2) {
            out[x] = even[2 * pixels[x]];
            out[x + 1] = odd[2 * pixels[x + 1]];
        }
    }
}

static void queue_line(void) {
    bool blanking = next_line - signal.first_picture_line >= signal.picture_lines;
    if (blanking && flipping) {
        shown = waiting;
        flipping = false;
    }
    queue[next_slot] = signal_line(next_line, &shown);
    next_slot = (next_slot + 1) % SIGNAL_LINES_AHEAD;
    next_line = next_line + 1 < signal.lines ? next_line + 1 : 0;
}

static void on_line_begun(void) {
    dma_channel_acknowledge_irq0(lines.restarter);
    // Going by DMA's own place, not by counting interrupts, makes up for a missed one.
    uintptr_t unread = dma_hw->ch[lines.restarter].read_addr;
    while ((uintptr_t)&queue[next_slot] != unread) {
        queue_line();
    }
    stalls += feed_ran_dry(lines);
}

void display_start(void) {
    signal_start();
    colours[0][0] = signal_encode((uint8_t[3]){0}); // black, until the first picture
    for (uint i = 0; i < SIGNAL_LINES_AHEAD; i++) {
        queue_line();
    }
    lines = feed_start(&(feed_plan){
        .machine = SIGNAL_MACHINE,
        .unit = signal.unit,
        .units_per_block = signal.units_per_line,
        .blocks = queue,
        .block_count = SIGNAL_LINES_AHEAD,
    });
    dma_channel_set_irq0_enabled(lines.restarter, true);
    irq_set_exclusive_handler(DMA_IRQ_0, on_line_begun);
    irq_set_priority(DMA_IRQ_0, PICO_HIGHEST_IRQ_PRIORITY);
    irq_set_enabled(DMA_IRQ_0, true);
    pio_sm_set_enabled(pio0, SIGNAL_MACHINE, true);
}

void display_configure(const link_settings *settings) {
    signal_configure(settings);
    gamma_set(settings->gamma);
    brightness = settings->brightness;
    all_colours_stale = true;
}

uint8_t *display_buffer(int which) { return buffers[which]; }

static signal_colour encode(const uint8_t rgb[3]) {
    uint8_t adjusted[3];
    for (uint i = 0; i < 3; i++) {
        adjusted[i] = (uint8_t)(gamma_light(rgb[i]) * brightness / 100 >> 8);
    }
    return signal_encode(adjusted);
}

void display_set_palette(const uint8_t palette[LINK_COLOURS][3]) {
    for (uint i = 0; i < LINK_COLOURS; i++) {
        if (all_colours_stale || memcmp(encoded_from[i], palette[i], sizeof palette[i]) != 0) {
            encoded[i] = encode(palette[i]);
        }
    }
    memcpy(encoded_from, palette, sizeof encoded_from);
    all_colours_stale = false;
}

void display_show(const uint8_t *picture) {
    signal_colour *spare = colours[shown.colours == colours[0]];
    memcpy(spare, encoded, sizeof encoded);
    waiting = (signal_picture){picture, spare};
    __compiler_memory_barrier();
    flipping = true;
}

bool display_flipping(void) { return flipping; }

uint32_t display_stalls(void) { return stalls; }

void display_shut_down(void) { pio_sm_set_enabled(pio0, SIGNAL_MACHINE, false); }
