// Runs the receiver on a computer, and writes down all that it does, so that a
// test can compare it with the one in Go (internal/link/firmware_test.go).
//
// Standard input is any number of cases: width and height in two bytes each and
// a length in four, low byte first, then that many bytes from a host. Each case
// gives a line for every event, and then an empty line.
#include <stdio.h>
#include <stdlib.h>

#include "../link.h"

static bool read_number(int bytes, uint32_t *number) {
    *number = 0;
    for (int i = 0; i < bytes; i++) {
        int byte = getchar();
        if (byte == EOF) {
            return false;
        }
        *number |= (uint32_t)byte << 8 * i;
    }
    return true;
}

// FNV-1a.
static void print_hash(const void *bytes, size_t count) {
    uint32_t hash = 2166136261u;
    for (size_t i = 0; i < count; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 16777619u;
    }
    printf(" %08x", hash);
}

static void print_hex(const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        printf("%02x", bytes[i]);
    }
}

static void print_event(link_receiver *rx, link_event event) {
    const link_settings *s = &rx->settings;
    printf("%d", event);
    if (event == LINK_SETTINGS) {
        printf(" %dx%d %d %d %d", s->size.width, s->size.height, s->brightness, s->gamma, s->flags);
    } else if (event == LINK_PALETTE) {
        print_hash(rx->palette, sizeof rx->palette);
    } else if (event == LINK_PICTURE) {
        print_hash(link_shown(rx), (size_t)s->size.width * s->size.height);
    }
    putchar(' ');
    uint8_t reply[LINK_MAX_REPLY];
    for (size_t length; (length = link_reply(rx, reply)) > 0;) {
        print_hex(reply, length);
    }
    putchar('\n');
}

static void print_reports(const link_receiver *rx) {
    uint8_t reply[LINK_MAX_REPLY];
    print_hex(reply, link_counters_packet(&rx->counters, reply));
    print_hex(reply, link_controls_packet(&(link_controls){LINK_START | LINK_SELECT, 0xDB, -127, 5}, reply));
    printf("\n\n");
}

// The buffers are no larger than promised, so the sanitizer sees any overrun.
static void run_case(link_size size, const uint8_t *stream, size_t length) {
    link_identity identity = {.kind = LINK_VGA, .size_count = 1, .sizes = {size}, .name = "test"};
    size_t pixels = (size_t)size.width * size.height;
    uint8_t *first = malloc(pixels), *second = malloc(pixels);
    link_receiver *rx = malloc(sizeof *rx);
    link_init(rx, &identity, first, second);
    for (size_t at = 0; at < length;) {
        size_t chunk = 1 + at % 67; // packets arrive in pieces
        link_event event;
        at += link_feed(rx, stream + at, chunk < length - at ? chunk : length - at, &event);
        if (event != LINK_NOTHING) {
            print_event(rx, event);
        }
    }
    print_reports(rx);
    free(rx);
    free(first);
    free(second);
}

int main(void) {
    uint32_t width, height, length;
    while (read_number(2, &width) && read_number(2, &height) && read_number(4, &length)) {
        uint8_t *stream = malloc(length);
        if (fread(stream, 1, length, stdin) != length) {
            return EXIT_FAILURE;
        }
        run_case((link_size){(uint16_t)width, (uint16_t)height}, stream, length);
        free(stream);
    }
    return EXIT_SUCCESS;
}
