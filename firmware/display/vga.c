// 640x480 at 60 Hz, every pixel doubled, on the pins of the Pimoroni VGA Demo Base.
#include "display/signal.h"
#include "vga.pio.h"

// Five bits a channel, low bit first. GP5, between red and green, is not ours.
enum { RED_PIN = 0, GREEN_PIN = 6, BLUE_PIN = 11, HSYNC_PIN = 16, VSYNC_PIN = 17 };
enum { CHANNEL_BITS = 5, CHANNEL_MASK = (1 << CHANNEL_BITS) - 1 };
enum {
    COLOUR_PINS = CHANNEL_MASK << RED_PIN | CHANNEL_MASK << GREEN_PIN | CHANNEL_MASK << BLUE_PIN,
    SYNC_PINS = 1 << HSYNC_PIN | 1 << VSYNC_PIN,
};

// 882 MHz / 5 = 176.4 MHz, and a seventh of that is the pixel clock, 25.2 MHz.
enum { VCO_HZ = 882000000, PIXEL_CLOCK_DIVIDER = 7 };
enum { SYNC_LINES = 2, BACK_PORCH_LINES = 33, PICTURE_LINES = 480, FRONT_PORCH_LINES = 10 };

typedef struct {
    uint32_t header; // see vga.pio
    uint16_t pixels[SIGNAL_WIDTH];
} line_data;

enum { VSYNC_HEADER = (SIGNAL_WIDTH - 1) << 1, PLAIN_HEADER = VSYNC_HEADER | 1 };

const signal_format signal = {
    .lines = SYNC_LINES + BACK_PORCH_LINES + PICTURE_LINES + FRONT_PORCH_LINES,
    .first_picture_line = SYNC_LINES + BACK_PORCH_LINES,
    .picture_lines = PICTURE_LINES,
    .unit = DMA_SIZE_32,
    .units_per_line = sizeof(line_data) / 4,
};

static line_data sync_line, porch_line, rows[SIGNAL_ROW_BUFFERS];

void signal_start(void) {
    signal_set_clock(VCO_HZ, 5, 1);
    sync_line.header = VSYNC_HEADER;
    porch_line.header = PLAIN_HEADER;
    for (uint i = 0; i < count_of(rows); i++) {
        rows[i].header = PLAIN_HEADER;
    }

    uint offset = (uint)pio_add_program(pio0, &vga_program);
    pio_sm_config config = vga_program_get_default_config(offset);
    sm_config_set_out_pins(&config, RED_PIN, 16);
    sm_config_set_set_pins(&config, HSYNC_PIN, 2);
    sm_config_set_out_shift(&config, true, true, 32);
    sm_config_set_fifo_join(&config, PIO_FIFO_JOIN_TX);
    sm_config_set_clkdiv_int_frac8(&config, PIXEL_CLOCK_DIVIDER, 0);
    pio_sm_init(pio0, SIGNAL_MACHINE, offset, &config);
    pio_sm_set_pins_with_mask(pio0, SIGNAL_MACHINE, SYNC_PINS, SYNC_PINS);
    feed_connect_pins(SIGNAL_MACHINE, COLOUR_PINS | SYNC_PINS, GPIO_DRIVE_STRENGTH_12MA);
}

void signal_configure(const link_settings *settings) { (void)settings; }

signal_colour signal_encode(const uint8_t rgb[3]) {
    enum { SPARE_BITS = 8 - CHANNEL_BITS };
    int red = rgb[0] >> SPARE_BITS, green = rgb[1] >> SPARE_BITS, blue = rgb[2] >> SPARE_BITS;
    int pins = red << RED_PIN | green << GREEN_PIN | blue << BLUE_PIN;
    return (signal_colour){{(uint16_t)pins, (uint16_t)pins}};
}

const void *signal_line(uint line, const signal_picture *picture) {
    uint y = line - signal.first_picture_line;
    if (y >= PICTURE_LINES) {
        return line < SYNC_LINES ? &sync_line : &porch_line;
    }
    uint row = y / 2;
    line_data *data = &rows[row % SIGNAL_ROW_BUFFERS];
    if (y % 2 == 0) {
        signal_expand_row(data->pixels, picture, row, 0);
    }
    return data;
}
