// What the receiver does with each packet from the host.
#include "link.h"

#include <string.h>

enum { HELLO, PING, START, PALETTE, CODE, PICTURE, GOODBYE };

enum { START_SIZE = 7, FULL_BRIGHTNESS = 100 };

void link_init(link_receiver *rx, const link_identity *identity, uint8_t *first, uint8_t *second) {
    memset(rx, 0, sizeof *rx);
    rx->identity = identity;
    rx->decoder.previous = first;
    rx->decoder.current = second;
}

const uint8_t *link_shown(const link_receiver *rx) { return rx->decoder.previous; }

void link_forget(link_receiver *rx) { rx->in_step = false; }

static bool offers(const link_identity *identity, link_size size) {
    for (int i = 0; i < identity->size_count; i++) {
        if (identity->sizes[i].width == size.width && identity->sizes[i].height == size.height) {
            return true;
        }
    }
    return false;
}

static bool start(link_receiver *rx, const uint8_t *body, size_t length) {
    if (length < START_SIZE) {
        return false;
    }
    link_settings settings = {
        .size = {(uint16_t)(body[0] | body[1] << 8), (uint16_t)(body[2] | body[3] << 8)},
        .brightness = body[4],
        .gamma = body[5],
        .flags = body[6],
    };
    if (!offers(rx->identity, settings.size) || settings.brightness > FULL_BRIGHTNESS || settings.gamma == 0) {
        return false;
    }
    rx->settings = settings;
    link_decoder_start(&rx->decoder, settings.size.width, settings.size.height);
    return true;
}

// Takes a packet that has come in its turn. A malformed one gives LINK_NOTHING.
static link_event apply(link_receiver *rx, unsigned type, const uint8_t *body, size_t length) {
    switch (type) {
    case START:
        return start(rx, body, length) ? LINK_SETTINGS : LINK_NOTHING;
    case PALETTE:
        if (length < sizeof rx->palette) {
            return LINK_NOTHING;
        }
        memcpy(rx->palette, body, sizeof rx->palette);
        return LINK_PALETTE;
    case CODE:
        return link_decoder_code(&rx->decoder, body, length) ? LINK_HEARD : LINK_NOTHING;
    case PICTURE: {
        link_progress progress = link_decoder_part(&rx->decoder, body, length);
        if (progress != LINK_WHOLE) {
            return progress == LINK_PARTIAL ? LINK_HEARD : LINK_NOTHING;
        }
        rx->counters.pictures++;
        return LINK_PICTURE;
    }
    default:
        return LINK_HEARD;
    }
}

static link_event take(link_receiver *rx, uint8_t header, const uint8_t *body, size_t length) {
    unsigned type = header >> LINK_SEQUENCE_BITS;
    if (type == HELLO) {
        if (length >= LINK_MAGIC_SIZE && memcmp(body, LINK_MAGIC, LINK_MAGIC_SIZE) == 0) {
            rx->owes_identity = true;
            rx->in_step = false;
        }
        return LINK_HEARD;
    }
    rx->heard = header & LINK_SEQUENCE_MASK;
    rx->owes_ack = true;
    bool in_turn = rx->in_step ? type != PING && rx->heard == ((rx->taken + 1) & LINK_SEQUENCE_MASK) : type == START;
    link_event event = LINK_HEARD;
    if (type == GOODBYE) {
        event = LINK_GOODBYE;
        rx->in_step = false;
    } else if (in_turn) {
        event = apply(rx, type, body, length);
        rx->in_step = event != LINK_NOTHING;
        if (!rx->in_step) {
            event = LINK_HEARD;
            rx->counters.damaged++;
        }
    }
    if (in_turn || !rx->in_step) {
        rx->taken = rx->heard;
    }
    return event;
}

size_t link_feed(link_receiver *rx, const uint8_t *bytes, size_t count, link_event *event) {
    size_t length;
    size_t taken = link_packet_read(&rx->reader, bytes, count, &length, &rx->counters.damaged);
    const uint8_t *packet = rx->reader.buffer;
    *event = length == 0 ? LINK_NOTHING : take(rx, packet[0], packet + 1, length - 1);
    return taken;
}
