// HUB75 LED panels. An LED is either on or off, so each row is shown once for
// every bit of its colours, for a time that doubles from one bit plane to the
// next. PIO and DMA do all the refreshing; the processor only builds the planes.
#include <string.h>

#include "display/display.h"
#include "display/feed.h"
#include "display/gamma.h"
#include "display/panel.h"
#include "hardware/clocks.h"
#include "hub75.pio.h"

enum { VCO_HZ = 1260000000 }; // / 5 / 2 = 126 MHz, for a shift clock of 15.75 MHz
enum { SHIFT_MACHINE, LIGHT_MACHINE, BOTH_MACHINES = 1 << SHIFT_MACHINE | 1 << LIGHT_MACHINE };
enum { MAX_HEIGHT = 64, MAX_PLANE_BYTES = PANEL_MAX_WIDTH * MAX_HEIGHT / 2 * 8, MAX_STEPS = 32 * 9 };

typedef struct {
    link_size size;
    uint planes;
    uint shortest_cycles; // how long the lowest plane is lit at full brightness
} panel_mode;

// As many planes as fit in a refresh of 400 Hz, with no pulse much under 100 ns.
static const panel_mode modes[] = {
    {{64, 64}, 9, 13},
    {{64, 32}, 10, 15},
    {{128, 64}, 8, 16},
    {{128, 32}, 10, 12},
};

static const panel_mode *mode; // NULL until the first settings
static uint8_t flags;
static uint shift_offset, light_offset;
static feed column_feed, step_feed;
static uint32_t stalls;

static uint8_t buffers[2][PANEL_MAX_WIDTH * MAX_HEIGHT] __aligned(4);

// Each colour as three bits (red lowest) for every plane, the lowest plane first.
static uint32_t colour_bits[LINK_COLOURS];

// For each row and plane: a byte a column in `planes`, and a word in `steps`.
static uint8_t planes[2][MAX_PLANE_BYTES] __aligned(4);
static uint32_t steps[MAX_STEPS];
static const void *volatile shown_planes = planes[0];
static const void *volatile shown_steps = steps;

// A row address lights two rows, half the panel apart.
static uint addresses(void) { return mode->size.height / 2u; }

static uint plane_bytes(void) { return addresses() * mode->planes * mode->size.width; }

// Dimming shortens the light and lengthens the dark, which keeps the colours'
// depth and the refresh rate.
static void time_steps(uint brightness) {
    uint32_t *step = steps;
    for (uint address = 0; address < addresses(); address++) {
        for (uint plane = 0; plane < mode->planes; plane++) {
            uint full = mode->shortest_cycles << plane;
            uint lit = full * brightness / 100;
            uint times = lit | (full - lit) << hub75_light_LIT_BITS;
            *step++ = address | times << hub75_light_ADDRESS_BITS;
        }
    }
}

static void init_machine(uint machine, uint offset, pio_sm_config config) {
    sm_config_set_out_shift(&config, true, true, 32);
    sm_config_set_fifo_join(&config, PIO_FIFO_JOIN_TX);
    pio_sm_init(pio0, machine, offset, &config);
}

static void start_refreshing(void) {
    pio_sm_config shift = hub75_shift_program_get_default_config(shift_offset);
    sm_config_set_out_pins(&shift, PANEL_DATA_PIN, PANEL_DATA_BITS);
    sm_config_set_sideset_pins(&shift, PANEL_CLOCK_PIN);
    init_machine(SHIFT_MACHINE, shift_offset, shift);
    pio_sm_put(pio0, SHIFT_MACHINE, mode->size.width - 1u);
    pio_sm_exec(pio0, SHIFT_MACHINE, pio_encode_pull(false, true));
    pio_sm_exec(pio0, SHIFT_MACHINE, pio_encode_out(pio_y, 32));

    pio_sm_config light = hub75_light_program_get_default_config(light_offset);
    sm_config_set_out_pins(&light, PANEL_ADDRESS_PIN, hub75_light_ADDRESS_BITS);
    sm_config_set_sideset_pins(&light, PANEL_LATCH_PIN);
    init_machine(LIGHT_MACHINE, light_offset, light);

    column_feed =
        feed_start(&(feed_plan){SHIFT_MACHINE, DMA_SIZE_32, plane_bytes() / 4, &shown_planes, 1});
    step_feed = feed_start(
        &(feed_plan){LIGHT_MACHINE, DMA_SIZE_32, addresses() * mode->planes, &shown_steps, 1});

    pio0->irq = PIO_IRQ_BITS; // clears any signal left between the machines
    pio_sm_set_pins_with_mask(pio0, LIGHT_MACHINE, 1u << PANEL_DARK_PIN, PANEL_PINS);
    feed_connect_pins(LIGHT_MACHINE, PANEL_PINS, GPIO_DRIVE_STRENGTH_8MA);
    panel_restore_latch_polarity();
    pio_set_sm_mask_enabled(pio0, BOTH_MACHINES, true);
}

static void stop_refreshing(void) {
    panel_go_dark();
    pio_set_sm_mask_enabled(pio0, BOTH_MACHINES, false);
    feed_stop(column_feed);
    feed_stop(step_feed);
    memset(planes, 0, sizeof planes);
}

void display_start(void) {
    panel_go_dark();
    set_sys_clock_pll(VCO_HZ, 5, 2);
    shift_offset = (uint)pio_add_program(pio0, &hub75_shift_program);
    light_offset = (uint)pio_add_program(pio0, &hub75_light_program);
}

// The link passes on only sizes that the board offers, and those are all in `modes`.
static const panel_mode *mode_of(link_size size) {
    const panel_mode *found = modes;
    while (found->size.width != size.width || found->size.height != size.height) {
        found++;
    }
    return found;
}

void display_configure(const link_settings *settings) {
    gamma_set(settings->gamma);
    const panel_mode *wanted = mode_of(settings->size);
    if (wanted == mode && settings->flags == flags) {
        time_steps(settings->brightness);
        return;
    }
    if (mode != NULL) {
        stop_refreshing();
    }
    mode = wanted;
    flags = settings->flags;
    panel_prepare(settings);
    time_steps(settings->brightness);
    start_refreshing();
}

uint8_t *display_buffer(int which) { return buffers[which]; }

// Rounds to the planes there are, and moves bit n to bit 3n.
static uint32_t spread(uint8_t channel) {
    uint32_t light = gamma_light(channel);
    uint32_t level = (light * ((1u << mode->planes) - 1) + GAMMA_FULL / 2) / GAMMA_FULL;
    uint32_t bits = 0;
    for (uint plane = 0; plane < mode->planes; plane++) {
        bits |= (level >> plane & 1) << 3 * plane;
    }
    return bits;
}

void display_set_palette(const uint8_t palette[LINK_COLOURS][3]) {
    for (uint i = 0; i < LINK_COLOURS; i++) {
        const uint8_t *rgb = palette[i];
        colour_bits[i] = spread(rgb[0]) | spread(rgb[1]) << 1 | spread(rgb[2]) << 2;
    }
}

static void build_row(uint8_t *out, const uint8_t *top, const uint8_t *bottom) {
    uint width = mode->size.width;
    const uint8_t *end = out + width * mode->planes;
    for (uint x = 0; x < width; x++) {
        uint32_t upper = colour_bits[top[x]], lower = colour_bits[bottom[x]];
        for (uint8_t *column = out + x; column < end; column += width) {
            // The top two bits of the byte reach no pin.
            *column = (uint8_t)((upper & 7) | lower << 3);
            upper >>= 3;
            lower >>= 3;
        }
    }
}

void display_show(const uint8_t *picture) {
    uint8_t *spare = planes[shown_planes == planes[0]];
    uint width = mode->size.width;
    for (uint address = 0; address < addresses(); address++) {
        const uint8_t *top = picture + address * width;
        build_row(spare + address * mode->planes * width, top, top + addresses() * width);
    }
    __compiler_memory_barrier();
    shown_planes = spare; // DMA reads this as each refresh begins
    stalls += feed_ran_dry(column_feed);
}

bool display_flipping(void) {
    // Both ends are left out: the end of one set of planes can be the start of the other.
    uintptr_t offset = dma_hw->ch[column_feed.sender].read_addr - (uintptr_t)shown_planes;
    return offset == 0 || offset >= plane_bytes();
}

uint32_t display_stalls(void) { return stalls; }

void display_shut_down(void) { panel_go_dark(); }
