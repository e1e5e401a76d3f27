// A reset pulls every pin low, which lights whichever row a panel has latched
// until the firmware is back. So a timer goes off shortly before the hardware
// watchdog does, and shuts the display down.
#include "adapter/guard.h"

#include "display/display.h"
#include "hardware/irq.h"
#include "hardware/timer.h"
#include "hardware/watchdog.h"

enum { ALARM = 1, ALARM_IRQ = TIMER_IRQ_1 };
enum { SHUT_DOWN_MS = 200, RESET_MS = 250 };

static void await_reset(void) {
    display_shut_down();
    for (;;) {
        tight_loop_contents();
    }
}

// Replaces the SDK's handler, which stops at a breakpoint.
void isr_hardfault(void) { await_reset(); }

// A scratch register keeps its value through a restart, and is zero at power-up.
uint32_t guard_restarts(void) { return watchdog_hw->scratch[0]; }

void guard_start(void) {
    watchdog_hw->scratch[0] += watchdog_enable_caused_reboot();
    watchdog_enable(RESET_MS, true);
    guard_feed();
    hw_set_bits(&timer_hw->inte, 1u << ALARM);
    irq_set_exclusive_handler(ALARM_IRQ, await_reset);
    irq_set_priority(ALARM_IRQ, PICO_HIGHEST_IRQ_PRIORITY);
    irq_set_enabled(ALARM_IRQ, true);
}

void guard_feed(void) {
    watchdog_update();
    timer_hw->alarm[ALARM] = time_us_32() + SHUT_DOWN_MS * 1000;
}
