#include "controls/buttons.h"

#include "hardware/gpio.h"

static const control_pins *pins;
static bool select_high = true;
static uint8_t wires_while_high, last_reading;
static volatile uint8_t held;

void buttons_start(const control_pins *board_pins) {
    pins = board_pins;
    for (uint i = 0; i < CONTROLS_BUTTON_COUNT; i++) {
        if (pins->buttons[i] != CONTROLS_NO_PIN) {
            gpio_init((uint)pins->buttons[i]);
            gpio_pull_up((uint)pins->buttons[i]);
        }
    }
    if (pins->pad_select != CONTROLS_NO_PIN) {
        gpio_init((uint)pins->pad_select);
        gpio_put((uint)pins->pad_select, select_high);
        gpio_set_dir((uint)pins->pad_select, GPIO_OUT);
    }
}

static uint8_t grounded_wires(void) {
    uint8_t wires = 0;
    for (uint i = 0; i < CONTROLS_BUTTON_COUNT; i++) {
        if (pins->buttons[i] != CONTROLS_NO_PIN && !gpio_get((uint)pins->buttons[i])) {
            wires |= (uint8_t)(1 << i);
        }
    }
    return wires;
}

// A Sega pad gives itself away by grounding both left and right while its select
// line is low, and only then. Its A and B wires carry B and C while the line is
// high, and A and Start while it is low.
static uint8_t interpret(uint8_t high, uint8_t low) {
    enum { SIDEWAYS = LINK_LEFT | LINK_RIGHT };
    bool is_pad = (low & SIDEWAYS) == SIDEWAYS && (high & SIDEWAYS) != SIDEWAYS;
    if (!is_pad) {
        return high;
    }
    uint8_t buttons = high & ~(LINK_A | LINK_B);
    buttons |= low & LINK_A;
    buttons |= high & LINK_A ? LINK_B : 0;
    buttons |= high & LINK_B ? LINK_SELECT : 0;
    buttons |= low & LINK_B ? LINK_START : 0;
    return buttons;
}

// Contacts bounce, so a button changes only when two readings in a row agree.
static void debounce(uint8_t reading) {
    uint8_t steady = (uint8_t) ~(reading ^ last_reading);
    held = (held & ~steady) | (reading & steady);
    last_reading = reading;
}

void buttons_step(void) {
    if (select_high) {
        wires_while_high = grounded_wires();
    } else {
        debounce(interpret(wires_while_high, grounded_wires()));
    }
    select_high = !select_high;
    if (pins->pad_select != CONTROLS_NO_PIN) {
        gpio_put((uint)pins->pad_select, select_high);
    }
}

uint8_t buttons_held(void) { return held; }
