// The packets that a device sends.
#include <string.h>

#include "link.h"

enum { IDENTITY, ACK, CONTROLS, COUNTERS };

#define HEADER(type) ((type) << LINK_SEQUENCE_BITS)
#define MAX_IDENTITY (1 + LINK_MAGIC_SIZE + 3 + 4 * LINK_MAX_SIZES + LINK_MAX_NAME)

// Only sizes and the CRC can need escaping, as the name is ASCII.
_Static_assert(2 + MAX_IDENTITY + 2 * LINK_MAX_SIZES + 2 * LINK_CRC_SIZE <= LINK_MAX_REPLY, "an identity must fit");

static uint8_t *put(uint8_t *next, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        *next++ = (uint8_t)(value >> 8 * i);
    }
    return next;
}

static size_t identity_packet(const link_identity *identity, uint8_t *out) {
    uint8_t packet[MAX_IDENTITY] = {HEADER(IDENTITY)};
    memcpy(packet + 1, LINK_MAGIC, LINK_MAGIC_SIZE);
    uint8_t *next = packet + 1 + LINK_MAGIC_SIZE;
    *next++ = LINK_VERSION;
    *next++ = (uint8_t)identity->kind;
    *next++ = identity->size_count;
    for (int i = 0; i < identity->size_count; i++) {
        next = put(next, identity->sizes[i].width, 2);
        next = put(next, identity->sizes[i].height, 2);
    }
    for (int i = 0; i < LINK_MAX_NAME && identity->name[i] != '\0'; i++) {
        *next++ = (uint8_t)identity->name[i];
    }
    out[0] = LINK_END; // cuts off whatever the host has heard before
    return 1 + link_packet_write(packet, (size_t)(next - packet), out + 1);
}

size_t link_reply(link_receiver *rx, uint8_t out[LINK_MAX_REPLY]) {
    if (rx->owes_identity) {
        rx->owes_identity = false;
        return identity_packet(rx->identity, out);
    }
    if (rx->owes_ack) {
        rx->owes_ack = false;
        const uint8_t packet[] = {HEADER(ACK), rx->taken, rx->heard, rx->in_step};
        return link_packet_write(packet, sizeof packet, out);
    }
    return 0;
}

size_t link_controls_packet(const link_controls *controls, uint8_t out[LINK_MAX_REPLY]) {
    const uint8_t packet[] = {
        HEADER(CONTROLS), controls->buttons, controls->swing, (uint8_t)controls->tilt_x, (uint8_t)controls->tilt_y,
    };
    return link_packet_write(packet, sizeof packet, out);
}

size_t link_counters_packet(const link_counters *counters, uint8_t out[LINK_MAX_REPLY]) {
    const uint32_t totals[] = {
        counters->pictures, counters->damaged, counters->stalls, counters->restarts, counters->slowest_decode,
    };
    uint8_t packet[1 + sizeof totals] = {HEADER(COUNTERS)};
    uint8_t *next = packet + 1;
    for (size_t i = 0; i < sizeof totals / sizeof *totals; i++) {
        next = put(next, totals[i], sizeof *totals);
    }
    return link_packet_write(packet, sizeof packet, out);
}
