// Samples the controls from a timer interrupt, so that a long decode misses nothing.
#include "controls/controls.h"

#include "controls/buttons.h"
#include "controls/swing.h"
#include "controls/tilt.h"
#include "hardware/irq.h"
#include "hardware/sync.h"
#include "hardware/timer.h"

enum { ALARM = 0, ALARM_IRQ = TIMER_IRQ_0 };

// A putter touches the ball for about a millisecond, which sets the rate.
enum { TICK_US = 250, TICKS_PER_BUTTON_STEP = 8, TICKS_PER_TILT_STEP = 32 };

static void on_tick(void) {
    static uint32_t ticks;
    timer_hw->intr = 1u << ALARM; // writing a one clears it
    // An alarm set in the past would wait 71 minutes, so nothing may come between these.
    uint32_t interrupts = save_and_disable_interrupts();
    timer_hw->alarm[ALARM] = time_us_32() + TICK_US;
    restore_interrupts(interrupts);

    ticks++;
    swing_sample();
    if (ticks % TICKS_PER_BUTTON_STEP == 0) {
        buttons_step();
    }
    if (ticks % TICKS_PER_TILT_STEP == 0) {
        tilt_step();
    }
}

void controls_start(const control_pins *pins) {
    buttons_start(pins);
    swing_start(pins->swing);
    tilt_start(pins->tilt_sda);
    hw_set_bits(&timer_hw->inte, 1u << ALARM);
    irq_set_exclusive_handler(ALARM_IRQ, on_tick);
    irq_set_enabled(ALARM_IRQ, true);
    timer_hw->alarm[ALARM] = time_us_32() + TICK_US;
}

link_controls controls_read(void) {
    uint32_t interrupts = save_and_disable_interrupts();
    link_controls controls = {buttons_held(), swing_take_peak(), tilt_x(), tilt_y()};
    restore_interrupts(interrupts);
    return controls;
}
