// Bits and canonical prefix codes, read highest bit first.
#ifndef LINK_CODE_H
#define LINK_CODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LINK_MAX_SYMBOLS 385
#define LINK_MAX_BITS 15
// Words this short are found by one look-up.
#define LINK_QUICK_BITS 10
#define LINK_LENGTH_BITS 4

// A reader gives junk past the end, so callers need only check link_bits_overrun
// before they show what they have read. It may look at one byte past the end,
// where a packet has its CRC.
typedef struct {
    uint32_t window; // the next bits, from the top down
    int count;       // how many
    int left;        // bytes that are not yet in the window; negative past the end
    const uint8_t *next;
} link_bits;

// An entry is a symbol, shifted up by LINK_LENGTH_BITS, and its word's length.
typedef struct {
    uint16_t quick[1 << LINK_QUICK_BITS]; // entries by their first bits; 0 for a longer word
    uint16_t counts[LINK_MAX_BITS + 1];   // words of each length
    uint16_t quick_words, quick_span;     // the quick words, and the entries they fill
    uint16_t sorted[LINK_MAX_SYMBOLS];    // symbols in the order of their words
} link_code;

// Gives every symbol a word of the same length.
void link_code_flat(link_code *code, unsigned symbols);

// Reads word lengths. If they make no prefix code it changes nothing and fails.
bool link_code_load(link_code *code, unsigned symbols, const uint8_t *bytes, size_t length);

// Returns the entry for a word too long for the quick table, or 0 if none fits.
unsigned link_code_search(const link_code *code, uint32_t window);

// These are the decoder's inner loop, where a call would double their cost.
#define LINK_INLINE static inline __attribute__((always_inline))

LINK_INLINE link_bits link_bits_of(const uint8_t *bytes, size_t length) {
    return (link_bits){.left = (int)length, .next = bytes};
}

// Makes sure of the next count bits, up to 16.
LINK_INLINE void link_bits_need(link_bits *bits, int count) {
    if (bits->count < count) {
        if (bits->left > 0) {
            bits->window |= (bits->next[0] * 256u + bits->next[1]) << (16 - bits->count);
            bits->next += 2;
        }
        bits->left -= 2;
        bits->count += 16;
    }
}

LINK_INLINE void link_bits_drop(link_bits *bits, int count) {
    bits->window <<= count;
    bits->count -= count;
}

// Reads 1 to 16 bits.
LINK_INLINE unsigned link_bits_read(link_bits *bits, int count) {
    link_bits_need(bits, count);
    unsigned value = bits->window >> (32 - count);
    link_bits_drop(bits, count);
    return value;
}

LINK_INLINE bool link_bits_overrun(const link_bits *bits) {
    return 8 * bits->left + bits->count < 0;
}

// Returns the next symbol. Bits that are no word give 0 and an overrun.
LINK_INLINE unsigned link_code_read(const link_code *code, link_bits *bits) {
    link_bits_need(bits, LINK_MAX_BITS);
    unsigned entry = code->quick[bits->window >> (32 - LINK_QUICK_BITS)];
    if (entry == 0 && (entry = link_code_search(code, bits->window)) == 0) {
        bits->left = -(int)sizeof bits->window - 1;
    }
    link_bits_drop(bits, entry & ((1 << LINK_LENGTH_BITS) - 1));
    return entry >> LINK_LENGTH_BITS;
}

#endif
