// What the adapter shows while no host is speaking.
#pragma once

#include "link/link.h"

enum { TEST_CARD_BLACK = 0 };

extern const uint8_t test_card_palette[LINK_COLOURS][3];

void test_card_draw(uint8_t *pixels, link_size size);
