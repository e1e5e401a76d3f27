#include "display/composite.h"

#include <limits.h>

// What each code gives into 75 ohms through 270, 560, 1200 and 2200 ohms,
// allowing 20 ohms in each pin.
static const int16_t millivolts[16] = {0,   75,  137, 212, 288, 363, 425,  500,
                                       575, 650, 712, 787, 863, 938, 1000, 1075};

// Colour may dip as low as the burst does. Any lower could be taken for sync.
enum { LOWEST_CODE = 2, HIGHEST_CODE = 15 };
enum { BURST_MILLIVOLTS = 143 }; // 20 IRE each way

enum { SINE_SHIFT = 8 };
static const int16_t sine[COMPOSITE_SAMPLES] = {0, 181, 256, 181, 0, -181, -256, -181};

static int cosine(int sample) { return sine[(sample + COMPOSITE_SAMPLES / 4) % COMPOSITE_SAMPLES]; }

// Luma, and the two colour differences that ride on the subcarrier, in millivolts.
typedef struct {
    int y, u, v;
} yuv;

// One way of rounding half a cycle's samples, and the error a television would see.
typedef struct {
    uint32_t codes;
    yuv error;
} rounding;

enum { HALF_SAMPLES = COMPOSITE_SAMPLES / 2, HALF_ROUNDINGS = 1 << HALF_SAMPLES };

static rounding with_sample(rounding so_far, int sample, int code, int wanted) {
    int error = millivolts[code] - wanted;
    so_far.codes |= (uint32_t)code << (COMPOSITE_CODE_BITS * sample);
    // A receiver averages luma over the cycle, but demodulates colour at twice that gain.
    so_far.error.y += error;
    so_far.error.u += (2 * error * sine[sample]) >> SINE_SHIFT;
    so_far.error.v += (2 * error * cosine(sample)) >> SINE_SHIFT;
    return so_far;
}

static void list_roundings(rounding list[HALF_ROUNDINGS], yuv colour, int first_sample) {
    list[0] = (rounding){0};
    for (int count = 1, sample = first_sample; count < HALF_ROUNDINGS; count *= 2, sample++) {
        int chroma = (colour.u * sine[sample] + colour.v * cosine(sample)) >> SINE_SHIFT;
        int wanted = colour.y + chroma;
        int below = LOWEST_CODE;
        while (below + 1 < HIGHEST_CODE && millivolts[below + 1] <= wanted) {
            below++;
        }
        for (int i = 0; i < count; i++) {
            list[count + i] = with_sample(list[i], sample, below + 1, wanted);
            list[i] = with_sample(list[i], sample, below, wanted);
        }
    }
}

// Only ten codes lie between black and white, too few to round each sample to
// the nearest. So this tries all 256 ways of rounding up or down and keeps the
// one whose errors cancel best; what is left lies above a television's bandwidth.
static uint32_t best_cycle(yuv colour) {
    rounding early[HALF_ROUNDINGS], late[HALF_ROUNDINGS];
    list_roundings(early, colour, 0);
    list_roundings(late, colour, HALF_SAMPLES);
    uint32_t best = 0;
    int least = INT_MAX;
    for (const rounding *a = early; a < early + HALF_ROUNDINGS; a++) {
        for (const rounding *b = late; b < late + HALF_ROUNDINGS; b++) {
            int y = a->error.y + b->error.y;
            int u = a->error.u + b->error.u;
            int v = a->error.v + b->error.v;
            int squared = y * y + u * u + v * v;
            if (squared < least) {
                least = squared;
                best = a->codes | b->codes;
            }
        }
    }
    return best;
}

static yuv yuv_of(const uint8_t rgb[3]) {
    int black = millivolts[COMPOSITE_BLACK];
    int range = millivolts[COMPOSITE_WHITE] - black;
    int red = rgb[0] * range / 255, green = rgb[1] * range / 255, blue = rgb[2] * range / 255;
    int luma = (299 * red + 587 * green + 114 * blue) / 1000;
    return (yuv){.y = black + luma, .u = 492 * (blue - luma) / 1000, .v = 877 * (red - luma) / 1000};
}

uint32_t composite_colour(const uint8_t rgb[3]) { return best_cycle(yuv_of(rgb)); }

uint32_t composite_grey(const uint8_t rgb[3]) { return best_cycle((yuv){.y = yuv_of(rgb).y}); }

uint32_t composite_burst(void) {
    return best_cycle((yuv){.y = millivolts[COMPOSITE_BLANK], .u = -BURST_MILLIVOLTS});
}
