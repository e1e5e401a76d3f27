#include "controls/swing.h"

#include "hardware/adc.h"

// In ADC counts of 0.8 mV. A sensor rests well above 0.3 V, and a bare pin is
// pulled down to nothing. 50 g on an ADXL250 adds 1.15 V after the divider.
enum { WIRED_READING = 372, NOISE = 48, FULL_SWING = 1420 };

// The resting level is a running average: quick for the first 64 ms after a
// sensor is plugged in, and then too slow (a second) for a hit to move it.
enum { SETTLING_SAMPLES = 256, QUICK_SHIFT = 4, SLOW_SHIFT = 12, FRACTION_BITS = 16 };

// The rebound of a hard hit can look like a bare pin, but not for 20 ms.
enum { UNPLUGGED_SAMPLES = 80 };

static int32_t rest; // with FRACTION_BITS
static uint settled_samples, bare_samples;
static int32_t peak;

void swing_start(unsigned pin) {
    adc_init();
    adc_gpio_init(pin);
    gpio_pull_down(pin);
    adc_select_input(pin - ADC_BASE_PIN);
}

// Takes the conversion that the last call began, so that it never waits.
void swing_sample(void) {
    int32_t reading = (int32_t)adc_hw->result;
    hw_set_bits(&adc_hw->cs, ADC_CS_START_ONCE_BITS);

    bool settled = settled_samples == SETTLING_SAMPLES;
    bool bare = reading < WIRED_READING;
    bare_samples = bare ? bare_samples + 1 : 0;
    if (bare && (!settled || bare_samples == UNPLUGGED_SAMPLES)) {
        settled_samples = 0;
        return;
    }
    int32_t rise = (reading << FRACTION_BITS) - rest;
    if (settled) {
        rest += bare ? 0 : rise >> SLOW_SHIFT;
        peak = MAX(peak, rise >> FRACTION_BITS);
    } else {
        rest += rise >> QUICK_SHIFT;
        settled_samples++;
    }
}

uint8_t swing_take_peak(void) {
    int32_t hardest = peak;
    peak = 0;
    return hardest <= NOISE ? 0 : (uint8_t)MIN(hardest * UINT8_MAX / FULL_SWING, UINT8_MAX);
}
