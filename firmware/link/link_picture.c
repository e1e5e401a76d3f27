#include "link_picture.h"

#include <string.h>

enum { FROM_SAME, FROM_ABOVE, FROM_FILL, FROM_LITERALS, FROM_PREVIOUS, FROM_CURRENT, FROM_RECENT };
enum { AFTER_LONG, AFTER_SHORT, AFTER_COLOURS, COLOUR_TABLE, DX_TABLE, DY_TABLE };

enum {
    EDGE_CLASS = 20,
    REST_CLASS = 23,
    CLASSES = 24,
    END_OF_PART = (FROM_RECENT + LINK_RECENT_VECTORS) * CLASSES,
    STEP_CLASSES = 17,
    LONG_RUN = 8,
    IN_PREVIOUS = 1, // a vector's low bit
    NO_EDGE = INT32_MAX,
    // Up to this many pixels, copying them one by one is quicker than memcpy.
    SHORT_COPY = 24,
};

static const uint16_t alphabets[LINK_TABLES] = {
    END_OF_PART + 1, END_OF_PART + 1, END_OF_PART + 1, LINK_COLOURS, STEP_CLASSES, STEP_CLASSES,
};

// A class of numbers: the first, plus so many plain bits.
typedef struct {
    int32_t first, bits;
} number_class;

static const number_class run_classes[REST_CLASS] = {
    // Lengths.
    {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 1}, {7, 1}, {9, 3}, {17, 4}, {33, 5}, {65, 6}, {129, 7}, {257, 8},
    {513, 9}, {1025, 10}, {2049, 11}, {4097, 12}, {8193, 13}, {16385, 14}, {32769, 15}, {65537, 18},
    // Folded distances from the edge.
    {0, 0}, {1, 1}, {3, 3},
};

static const number_class step_classes[STEP_CLASSES] = {
    {0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}, {6, 0}, {7, 0}, {8, 0},
    {9, 2}, {13, 2}, {17, 4}, {33, 5}, {65, 6}, {129, 7}, {257, 8}, {513, 9},
};

static void begin_picture(link_decoder *d) {
    d->at = 0;
    d->run_code = &d->codes[AFTER_LONG];
    d->first_edge = d->end_edge = 0;
    d->edge = d->opening;
}

void link_decoder_start(link_decoder *d, uint16_t width, uint16_t height) {
    d->width = width;
    d->size = d->width * height;
    d->previous_size = 0;
    d->opening = NO_EDGE;
    for (int i = 0; i < LINK_RECENT_VECTORS; i++) {
        d->recent[i] = IN_PREVIOUS;
    }
    for (int table = 0; table < LINK_TABLES; table++) {
        link_code_flat(&d->codes[table], alphabets[table]);
    }
    begin_picture(d);
}

bool link_decoder_code(link_decoder *d, const uint8_t *body, size_t length) {
    if (length == 0 || body[0] >= LINK_TABLES) {
        return false;
    }
    return link_code_load(&d->codes[body[0]], alphabets[body[0]], body + 1, length - 1);
}

LINK_INLINE int32_t unfold(int32_t n) { return n >> 1 ^ -(n & 1); }

LINK_INLINE int32_t read_number(const number_class *class, link_bits *bits) {
    int32_t number = class->first, count = class->bits;
    if (count == 0) {
        return number;
    }
    if (count > 16) {
        number += (int32_t)link_bits_read(bits, count - 16) << 16;
        count = 16;
    }
    return number + (int32_t)link_bits_read(bits, count);
}

// Returns 0 for an edge that is not there.
LINK_INLINE int32_t read_length(link_decoder *d, unsigned class, link_bits *bits) {
    if (class == REST_CLASS) {
        return d->size - d->at;
    }
    int32_t number = read_number(&run_classes[class], bits);
    if (class < EDGE_CLASS) {
        return number;
    }
    return d->edge == NO_EDGE ? 0 : d->edge + unfold(number) - d->at;
}

LINK_INLINE int32_t read_step(const link_code *code, link_bits *bits) {
    return unfold(read_number(&step_classes[link_code_read(code, bits)], bits));
}

// Reads or recalls a vector, and makes it the most recent.
LINK_INLINE int32_t read_vector(link_decoder *d, unsigned from, link_bits *bits) {
    int32_t vector, *slot;
    if (from >= FROM_RECENT) {
        slot = &d->recent[from - FROM_RECENT];
        vector = *slot;
    } else {
        int32_t dx = read_step(&d->codes[DX_TABLE], bits);
        int32_t dy = read_step(&d->codes[DY_TABLE], bits);
        slot = &d->recent[LINK_RECENT_VECTORS - 1];
        vector = 2 * (dy * d->width + dx) + (from == FROM_PREVIOUS);
    }
    // Swapping, where shifting would be compiled into a slow call of memmove.
    int32_t carried = vector;
    for (int32_t *next = d->recent; next <= slot; next++) {
        int32_t displaced = *next;
        *next = carried;
        carried = displaced;
    }
    return vector;
}

// Unrolled, so that a pixel costs a load and a store and nothing else.
static __attribute__((noinline)) void copy_forwards(uint8_t *to, const uint8_t *from, int32_t length) {
    if (length & 1) {
        *to++ = *from++;
    }
    if (length & 2) {
        to[0] = from[0];
        to[1] = from[1];
        to += 2, from += 2;
    }
    for (const uint8_t *end = to + (length & ~3); to != end; to += 4, from += 4) {
        to[0] = from[0];
        to[1] = from[1];
        to[2] = from[2];
        to[3] = from[3];
    }
}

// A run that overlaps its source repeats it.
static void repeat(uint8_t *to, const uint8_t *from, int32_t length) {
    for (int32_t span = (int32_t)(to - from); span < length; span *= 2) {
        memcpy(to, from, (size_t)span);
        to += span;
        length -= span;
    }
    memcpy(to, from, (size_t)length);
}

LINK_INLINE bool copy_run(link_decoder *d, int32_t vector, int32_t length) {
    int32_t start = d->at + (vector >> 1);
    bool in_previous = vector & IN_PREVIOUS;
    if (start < 0 || (in_previous ? start + length > d->previous_size : vector >= 0)) {
        return false;
    }
    uint8_t *to = d->current + d->at;
    const uint8_t *from = (in_previous ? d->previous : d->current) + start;
    if (length <= SHORT_COPY) {
        copy_forwards(to, from, length);
    } else if (in_previous) {
        memcpy(to, from, (size_t)length);
    } else {
        repeat(to, from, length);
    }
    return true;
}

LINK_INLINE void colour_run(link_decoder *d, unsigned from, int32_t length, link_bits *bits) {
    const link_code *code = &d->codes[COLOUR_TABLE];
    uint8_t *to = d->current + d->at, *end = to + length;
    do {
        *to = (uint8_t)link_code_read(code, bits);
    } while (from == FROM_LITERALS && ++to != end);
    if (from == FROM_FILL) {
        memset(to, *to, (size_t)length);
    }
}

LINK_INLINE void advance(link_decoder *d, int32_t length, unsigned table_if_short) {
    if (d->at == 0) {
        d->opening = length;
        d->edge = NO_EDGE;
    }
    d->at += length;
    if (length >= LONG_RUN) {
        d->run_code = &d->codes[AFTER_LONG];
        d->edges[d->end_edge++ % LINK_EDGE_RING] = d->at + d->width;
        if (d->edge == NO_EDGE) {
            d->edge = d->at + d->width;
        }
    } else {
        d->run_code = &d->codes[table_if_short];
    }
    while (d->edge < d->at + LONG_RUN) {
        d->edge = ++d->first_edge == d->end_edge ? NO_EDGE : d->edges[d->first_edge % LINK_EDGE_RING];
    }
}

LINK_INLINE bool decode_run(link_decoder *d, unsigned symbol, link_bits *bits) {
    // A Cortex-M0+ cannot divide. This is symbol / CLASSES for every symbol.
    unsigned from = symbol * (65536 / CLASSES + 1) >> 16;
    int32_t length = read_length(d, symbol - from * CLASSES, bits);
    if (length < 1 || length > d->size - d->at) {
        return false;
    }
    if (from == FROM_FILL || from == FROM_LITERALS) {
        colour_run(d, from, length, bits);
        advance(d, length, AFTER_COLOURS);
        return true;
    }
    int32_t vector = from == FROM_SAME ? IN_PREVIOUS : from == FROM_ABOVE ? -2 * d->width : read_vector(d, from, bits);
    if (!copy_run(d, vector, length)) {
        return false;
    }
    advance(d, length, AFTER_SHORT);
    return true;
}

// Every run adds a pixel or fails, so no body can keep this going for longer
// than one picture takes.
link_progress link_decoder_part(link_decoder *d, const uint8_t *body, size_t length) {
    link_bits *bits = &d->bits;
    *bits = link_bits_of(body, length);
    while (d->at < d->size) {
        unsigned symbol = link_code_read(d->run_code, bits);
        if (symbol == END_OF_PART) {
            break;
        }
        if (!decode_run(d, symbol, bits)) {
            return LINK_MALFORMED;
        }
    }
    if (link_bits_overrun(bits)) {
        return LINK_MALFORMED;
    }
    if (d->at < d->size) {
        return LINK_PARTIAL;
    }
    uint8_t *whole = d->current;
    d->current = d->previous;
    d->previous = whole;
    d->previous_size = d->size;
    begin_picture(d);
    return LINK_WHOLE;
}
