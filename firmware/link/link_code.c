#include "link_code.h"

#include <string.h>

// A word of n bits takes up CODE_SPACE >> n.
#define CODE_SPACE (1u << LINK_MAX_BITS)

static void assign(link_code *code, const uint8_t *lengths, unsigned symbols) {
    memset(code->counts, 0, sizeof code->counts);
    for (unsigned symbol = 0; symbol < symbols; symbol++) {
        code->counts[lengths[symbol]]++;
    }
    uint16_t ranks[LINK_MAX_BITS + 1] = {0};
    for (int length = 1; length < LINK_MAX_BITS; length++) {
        ranks[length + 1] = (uint16_t)(ranks[length] + code->counts[length]);
    }
    code->quick_words = ranks[LINK_QUICK_BITS + 1];
    for (unsigned symbol = 0; symbol < symbols; symbol++) {
        code->sorted[ranks[lengths[symbol]]++] = (uint16_t)symbol;
    }

    uint16_t *next = code->quick;
    for (unsigned rank = 0; rank < code->quick_words; rank++) {
        unsigned symbol = code->sorted[rank], length = lengths[symbol];
        for (uint16_t *end = next + (1 << (LINK_QUICK_BITS - length)); next != end; next++) {
            *next = (uint16_t)(symbol << LINK_LENGTH_BITS | length);
        }
    }
    code->quick_span = (uint16_t)(next - code->quick);
    memset(next, 0, sizeof code->quick - code->quick_span * sizeof *next);
}

void link_code_flat(link_code *code, unsigned symbols) {
    uint8_t lengths[LINK_MAX_SYMBOLS];
    int length = 1;
    while (1u << length < symbols) {
        length++;
    }
    memset(lengths, length, symbols);
    assign(code, lengths, symbols);
}

bool link_code_load(link_code *code, unsigned symbols, const uint8_t *bytes, size_t length) {
    link_bits bits = link_bits_of(bytes, length);
    uint8_t lengths[LINK_MAX_SYMBOLS];
    uint32_t used = 0;
    for (unsigned symbol = 0; symbol < symbols;) {
        unsigned word_length = link_bits_read(&bits, LINK_LENGTH_BITS), repeat = 1;
        if (word_length == 0) {
            word_length = LINK_MAX_BITS;
            repeat += link_bits_read(&bits, LINK_LENGTH_BITS);
        }
        if (repeat > symbols - symbol) {
            return false;
        }
        for (; repeat > 0; repeat--) {
            lengths[symbol++] = (uint8_t)word_length;
            used += CODE_SPACE >> word_length;
        }
    }
    if (link_bits_overrun(&bits) || used > CODE_SPACE) {
        return false;
    }
    assign(code, lengths, symbols);
    return true;
}

unsigned link_code_search(const link_code *code, uint32_t window) {
    unsigned rank = code->quick_words, first_word = code->quick_span;
    for (unsigned length = LINK_QUICK_BITS + 1; length <= LINK_MAX_BITS; length++) {
        first_word <<= 1;
        unsigned place = (window >> (32 - length)) - first_word, count = code->counts[length];
        if (place < count) {
            return (unsigned)code->sorted[rank + place] << LINK_LENGTH_BITS | length;
        }
        first_word += count;
        rank += count;
    }
    return 0;
}
