#include "link_packet.h"

enum { ESCAPE = 0xDB, ESCAPED_END = 0xDC, ESCAPED_ESCAPE = 0xDD };

#define CRC_POLYNOMIAL 0xEDB88320u
// The CRC of any bytes followed by their own CRC.
#define CRC_RESIDUE 0x2144DF1Cu

static uint32_t crc_table[256];

static void fill_crc_table(void) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc & 1 ? crc >> 1 ^ CRC_POLYNOMIAL : crc >> 1;
        }
        crc_table[byte] = crc;
    }
}

static uint32_t crc32(const uint8_t *bytes, size_t count) {
    if (crc_table[1] == 0) {
        fill_crc_table();
    }
    uint32_t crc = UINT32_MAX;
#pragma GCC unroll 4
    for (const uint8_t *end = bytes + count; bytes != end; bytes++) {
        crc = crc_table[(uint8_t)(crc ^ *bytes)] ^ crc >> 8;
    }
    return ~crc;
}

// Stores bytes until an END, and returns where it stopped.
static const uint8_t *store(link_packet_reader *reader, const uint8_t *next, const uint8_t *end) {
    size_t length = reader->length;
    bool escaped = reader->escaped;
    for (; next != end && *next != LINK_END; next++) {
        uint8_t byte = *next;
        if (byte == ESCAPE) {
            escaped = true;
            continue;
        }
        if (escaped) {
            byte = byte == ESCAPED_END ? LINK_END : byte == ESCAPED_ESCAPE ? ESCAPE : byte;
            escaped = false;
        }
        if (length < LINK_MAX_PACKET) {
            reader->buffer[length++] = byte;
        } else {
            length = LINK_MAX_PACKET + 1;
        }
    }
    reader->length = length;
    reader->escaped = escaped;
    return next;
}

size_t link_packet_read(link_packet_reader *reader, const uint8_t *bytes, size_t count, size_t *length,
                        uint32_t *damaged) {
    const uint8_t *next = bytes, *end = bytes + count;
    *length = 0;
    while ((next = store(reader, next, end)) != end) {
        next++;
        size_t stored = reader->length;
        reader->length = 0;
        reader->escaped = false;
        if (stored > LINK_CRC_SIZE && stored <= LINK_MAX_PACKET && crc32(reader->buffer, stored) == CRC_RESIDUE) {
            *length = stored - LINK_CRC_SIZE;
            break;
        }
        *damaged += stored > 0;
    }
    return (size_t)(next - bytes);
}

static uint8_t *write_escaped(uint8_t *out, uint8_t byte) {
    if (byte == LINK_END || byte == ESCAPE) {
        *out++ = ESCAPE;
        byte = byte == LINK_END ? ESCAPED_END : ESCAPED_ESCAPE;
    }
    *out++ = byte;
    return out;
}

size_t link_packet_write(const uint8_t *packet, size_t length, uint8_t *out) {
    uint8_t *next = out;
    for (size_t i = 0; i < length; i++) {
        next = write_escaped(next, packet[i]);
    }
    uint32_t crc = crc32(packet, length);
    for (int i = 0; i < LINK_CRC_SIZE; i++) {
        next = write_escaped(next, (uint8_t)(crc >> 8 * i));
    }
    *next++ = LINK_END;
    return (size_t)(next - out);
}
