#include "display/gamma.h"

#include <math.h>

static uint8_t curve_tenths;
static uint16_t curve[256];

void gamma_set(uint8_t tenths) {
    if (tenths == curve_tenths) {
        return; // the curve takes about a frame to work out
    }
    curve_tenths = tenths;
    for (int channel = 0; channel < 256; channel++) {
        float light = powf((float)channel / 255, (float)tenths / 10);
        curve[channel] = (uint16_t)(light * GAMMA_FULL + 0.5f);
    }
}

uint16_t gamma_light(uint8_t channel) { return curve[channel]; }
