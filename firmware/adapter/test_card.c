// The bars are labelled, to show up a wrong colour order; the ramp shows up a
// swapped resistor, the lettering a wrong row address, and the frame any cropping.
#include "adapter/test_card.h"

#include <string.h>

enum { BLACK = TEST_CARD_BLACK, WHITE, RED, GREEN, BLUE, CYAN, MAGENTA, YELLOW, FIRST_GREY };
enum { GREYS = 16, BARS = 6 };

#define GREY(step) {17 * (step), 17 * (step), 17 * (step)}

// The bars are at 75%, the most that composite video can carry.
const uint8_t test_card_palette[LINK_COLOURS][3] = {
    {0, 0, 0},     {255, 255, 255}, {191, 0, 0}, {0, 191, 0}, {0, 0, 191}, {0, 191, 191},
    {191, 0, 191}, {191, 191, 0},   GREY(0),     GREY(1),     GREY(2),     GREY(3),
    GREY(4),       GREY(5),         GREY(6),     GREY(7),     GREY(8),     GREY(9),
    GREY(10),      GREY(11),        GREY(12),    GREY(13),    GREY(14),    GREY(15),
};

enum { GLYPH_SIDE = 5, GLYPH_ADVANCE = 6 };
static const char letters[] = "ABCEGHILMNORSTY";
static const char *const glyph_rows[GLYPH_SIDE] = {
    ".###. ####. .#### ##### .#### #...# .###. #.... #...# #...# .###. ####. .#### ##### #...#",
    "#...# #...# #.... #.... #.... #...# ..#.. #.... ##.## ##..# #...# #...# #.... ..#.. .#.#.",
    "##### ####. #.... ####. #..## ##### ..#.. #.... #.#.# #.#.# #...# ####. .###. ..#.. ..#..",
    "#...# #...# #.... #.... #...# #...# ..#.. #.... #...# #..## #...# #..#. ....# ..#.. ..#..",
    "#...# ####. .#### ##### .#### #...# .###. ##### #...# #...# .###. #...# ####. ..#.. ..#..",
};

typedef struct {
    uint8_t *pixels;
    int width, height;
    int scale; // of the lettering
} canvas;

static void fill(const canvas *card, int x, int y, int width, int height, int colour) {
    for (int row = y; row < y + height; row++) {
        memset(card->pixels + row * card->width + x, colour, (size_t)width);
    }
}

static void draw_glyph(const canvas *card, char letter, int x, int y, int colour) {
    const char *known = strchr(letters, letter);
    if (known == NULL) {
        return;
    }
    int scale = card->scale;
    for (int row = 0; row < GLYPH_SIDE; row++) {
        const char *dots = glyph_rows[row] + (known - letters) * GLYPH_ADVANCE;
        for (int column = 0; column < GLYPH_SIDE; column++) {
            if (dots[column] == '#') {
                fill(card, x + column * scale, y + row * scale, scale, scale, colour);
            }
        }
    }
}

static void draw_centred(const canvas *card, const char *text, int x, int y, int colour) {
    x -= ((int)strlen(text) * GLYPH_ADVANCE - 1) * card->scale / 2;
    y -= GLYPH_SIDE * card->scale / 2;
    for (; *text; text++, x += GLYPH_ADVANCE * card->scale) {
        draw_glyph(card, *text, x, y, colour);
    }
}

static void draw_bars(const canvas *card, int top, int height) {
    static const char *const labels[BARS] = {"R", "G", "B", "C", "M", "Y"};
    for (int bar = 0; bar < BARS; bar++) {
        int left = card->width * bar / BARS, right = card->width * (bar + 1) / BARS;
        fill(card, left, top, right - left, height, RED + bar);
        int ink = RED + bar == BLUE ? WHITE : BLACK;
        draw_centred(card, labels[bar], (left + right) / 2, top + height / 2, ink);
    }
}

static void draw_ramp(const canvas *card, int top, int height) {
    int step = card->width / GREYS;
    for (int grey = 0; grey < GREYS; grey++) {
        fill(card, grey * step, top, step, height, FIRST_GREY + grey);
    }
}

static void draw_frame(const canvas *card) {
    fill(card, 0, 0, card->width, 1, WHITE);
    fill(card, 0, card->height - 1, card->width, 1, WHITE);
    fill(card, 0, 0, 1, card->height, WHITE);
    fill(card, card->width - 1, 0, 1, card->height, WHITE);
}

void test_card_draw(uint8_t *pixels, link_size size) {
    canvas card = {pixels, size.width, size.height, .scale = size.height > 64 ? 4 : 1};
    int eighth = card.height / 8;
    fill(&card, 0, 0, card.width, card.height, BLACK);
    draw_centred(&card, "SCANLINE", card.width / 2, eighth, WHITE);
    draw_bars(&card, 2 * eighth, 3 * eighth);
    draw_ramp(&card, 5 * eighth, eighth);
    draw_centred(&card, "NO HOST", card.width / 2, 7 * eighth - 1, YELLOW);
    draw_frame(&card);
}
