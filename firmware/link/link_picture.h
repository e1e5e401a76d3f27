// The link's picture decoder: runs of pixels, each copied or coloured.
#ifndef LINK_PICTURE_H
#define LINK_PICTURE_H

#include "link_code.h"

#define LINK_COLOURS 64
#define LINK_MAX_SIDE 512
#define LINK_TABLES 6
#define LINK_RECENT_VECTORS 10
// Holds a row's worth of edges, and is a power of two.
#define LINK_EDGE_RING 128

// The fields that every run uses come first, where a Cortex-M0+ reaches them
// in one instruction.
typedef struct {
    uint8_t *previous, *current;
    int32_t width, size;
    int32_t previous_size; // 0 until there is a previous picture
    int32_t at;            // pixels done in the current picture
    const link_code *run_code;
    link_bits bits;
    int32_t edge; // the front of the queue of edges, or INT32_MAX
    uint32_t first_edge, end_edge;
    int32_t opening; // the length of the last picture's first run
    int32_t recent[LINK_RECENT_VECTORS]; // twice the offset, plus 1 in the previous picture
    int32_t edges[LINK_EDGE_RING];
    link_code codes[LINK_TABLES];
} link_decoder;

typedef enum { LINK_MALFORMED, LINK_PARTIAL, LINK_WHOLE } link_progress;

// Begins a new series of pictures in the buffers already set.
void link_decoder_start(link_decoder *decoder, uint16_t width, uint16_t height);

// Each takes the body of one packet. After a failure only a start is of use.
bool link_decoder_code(link_decoder *decoder, const uint8_t *body, size_t length);
link_progress link_decoder_part(link_decoder *decoder, const uint8_t *body, size_t length);

#endif
