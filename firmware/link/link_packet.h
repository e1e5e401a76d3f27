// The link's framing: SLIP around a header byte, a body and a CRC-32.
#ifndef LINK_PACKET_H
#define LINK_PACKET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LINK_END 0xC0
// A header is a type and then a sequence number.
#define LINK_SEQUENCE_BITS 5
#define LINK_SEQUENCE_MASK ((1 << LINK_SEQUENCE_BITS) - 1)
// The magic opens a hello and an identity.
#define LINK_MAGIC "SCNL"
#define LINK_MAGIC_SIZE 4
#define LINK_MAX_BODY 1024
#define LINK_CRC_SIZE 4
#define LINK_MAX_PACKET (1 + LINK_MAX_BODY + LINK_CRC_SIZE)

// Zeroed, it is ready to use.
typedef struct {
    size_t length; // one past the buffer's once that has overflowed
    bool escaped;
    uint8_t buffer[LINK_MAX_PACKET];
} link_packet_reader;

// Takes bytes up to the end of the first intact packet, and returns how many.
// That packet's header and body are then the first *length bytes of the buffer;
// *length is 0 if none ended. Each damaged packet adds one to *damaged.
size_t link_packet_read(link_packet_reader *reader, const uint8_t *bytes, size_t count, size_t *length,
                        uint32_t *damaged);

// Writes the wire form of a header and body, and returns its length, which is
// at most 2 * (length + LINK_CRC_SIZE) + 1.
size_t link_packet_write(const uint8_t *packet, size_t length, uint8_t *out);

#endif
