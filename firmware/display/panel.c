#include "display/panel.h"

#include "hardware/gpio.h"

enum { DATA_PINS = ((1 << PANEL_DATA_BITS) - 1) << PANEL_DATA_PIN };
enum { HALF_PULSE_CYCLES = 16 };

// An FM6126A picks a register by how many clocks LAT is high for.
enum { CURRENT_REGISTER = 11, FULL_CURRENT = 0x7fff, CONTROL_REGISTER = 12, OUTPUTS_ON = 0x0040 };

static bool latch_inverted;

static void pulse(uint pin) {
    busy_wait_at_least_cycles(HALF_PULSE_CYCLES);
    gpio_put(pin, true);
    busy_wait_at_least_cycles(HALF_PULSE_CYCLES);
    gpio_put(pin, false);
}

// Gives each 16-column driver the same word, high bit first. It fills the longest
// chain: on a shorter one the first words fall off the far end.
static void shift_to_all_drivers(uint16_t word, uint latch_clocks) {
    for (uint column = 0; column < PANEL_MAX_WIDTH; column++) {
        bool bit = word << column % 16 & 0x8000;
        gpio_put_masked(DATA_PINS, bit ? DATA_PINS : 0);
        gpio_put(PANEL_LATCH_PIN, column >= PANEL_MAX_WIDTH - latch_clocks);
        pulse(PANEL_CLOCK_PIN);
    }
    gpio_put(PANEL_LATCH_PIN, false);
}

void panel_restore_latch_polarity(void) {
    gpio_set_outover(PANEL_LATCH_PIN, latch_inverted ? GPIO_OVERRIDE_INVERT : GPIO_OVERRIDE_NORMAL);
}

void panel_go_dark(void) {
    gpio_put_masked(PANEL_PINS, 1u << PANEL_DARK_PIN);
    gpio_set_dir_out_masked(PANEL_PINS);
    gpio_set_function(PANEL_DARK_PIN, GPIO_FUNC_SIO); // before the address changes
    gpio_set_function(PANEL_CLOCK_PIN, GPIO_FUNC_SIO); // before the data does
    gpio_set_function_masked(PANEL_PINS, GPIO_FUNC_SIO);
    panel_restore_latch_polarity();
    shift_to_all_drivers(0, 0);
    pulse(PANEL_LATCH_PIN);
}

void panel_prepare(const link_settings *settings) {
    latch_inverted = settings->flags & LINK_INVERTED_LATCH;
    panel_restore_latch_polarity();
    if (settings->flags & LINK_FM6126A) {
        shift_to_all_drivers(FULL_CURRENT, CURRENT_REGISTER);
        shift_to_all_drivers(OUTPUTS_ON, CONTROL_REGISTER);
    }
}
