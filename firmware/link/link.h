// The receiving end of the adapter link (docs/adapter-link.md). It allocates
// nothing, touches no hardware and keeps no clock: the caller moves bytes in
// and out, and shows the pictures.
#ifndef LINK_H
#define LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "link_packet.h"
#include "link_picture.h"

#define LINK_VERSION 1
#define LINK_MAX_SIZES 8
#define LINK_MAX_NAME 32
// The most that one call of link_reply, link_controls_packet or
// link_counters_packet writes.
#define LINK_MAX_REPLY 100
// A host speaks at least every 100 ms. After this long with no event, call
// link_forget and show the test card.
#define LINK_IDLE_MS 2000

typedef enum { LINK_NTSC = 1, LINK_VGA = 2, LINK_HUB75 = 3 } link_kind;

typedef struct {
    uint16_t width, height;
} link_size;

// What the device answers to a hello.
typedef struct {
    link_kind kind;
    uint8_t size_count;              // 1 to LINK_MAX_SIZES
    link_size sizes[LINK_MAX_SIZES]; // what a host may choose; the first is the default
    const char *name;                // ASCII, cut at LINK_MAX_NAME
} link_identity;

enum { LINK_MONOCHROME = 1, LINK_FM6126A = 2, LINK_INVERTED_LATCH = 4 };

// The receiver has checked every range given here.
typedef struct {
    link_size size;     // one of the identity's
    uint8_t brightness; // percent, 0 to 100
    uint8_t gamma;      // tenths, 1 to 255: light = (level / 255) ^ (gamma / 10)
    uint8_t flags;
} link_settings;

enum {
    LINK_UP = 1, LINK_DOWN = 2, LINK_LEFT = 4, LINK_RIGHT = 8,
    LINK_A = 16, LINK_B = 32, LINK_START = 64, LINK_SELECT = 128,
};

// Send these when they change, and at least every 100 ms: the host lets go of
// everything after 500 ms without. What is not wired reads zero.
typedef struct {
    uint8_t buttons;
    uint8_t swing;         // the hardest since the last report, 0 to 255
    int8_t tilt_x, tilt_y; // -127 to 127, right and down positive
} link_controls;

// Totals since power-up. Send them about once a second.
typedef struct {
    uint32_t pictures;       // kept by the receiver
    uint32_t damaged;        // kept by the receiver: packets that failed a check
    uint32_t stalls;         // the caller's: times the video signal ran short of data
    uint32_t restarts;       // the caller's: by the watchdog
    uint32_t slowest_decode; // the caller's: microseconds for one picture
} link_counters;

typedef enum {
    LINK_NOTHING,  // no intact packet yet
    LINK_HEARD,    // an intact packet that changes nothing on the display
    LINK_SETTINGS, // settings has been set; a palette and a whole picture follow
    LINK_PALETTE,  // palette has been set; use it from the next picture on
    LINK_PICTURE,  // link_shown gives a new picture
    LINK_GOODBYE,  // the host is leaving: go dark
} link_event;

typedef struct {
    link_settings settings;
    uint8_t palette[LINK_COLOURS][3]; // R, G, B, before brightness and gamma
    link_counters counters;

    // The rest is private.
    const link_identity *identity;
    bool in_step, owes_identity, owes_ack;
    uint8_t taken, heard; // the last packet acted on, and the last intact one
    link_packet_reader reader;
    link_decoder decoder;
} link_receiver;

// Each buffer is aligned to 4 bytes and holds the identity's largest size, a
// byte a pixel. The first counts as shown, so
// the first picture is built in the second. The identity must outlive rx.
void link_init(link_receiver *rx, const link_identity *identity, uint8_t *first, uint8_t *second);

// Takes bytes up to the end of the first intact packet, and returns how many.
// A call decodes at most one packet and writes at most one picture's pixels.
// After LINK_PICTURE the next call may write to the other buffer, so do not
// call again until the display has left it.
size_t link_feed(link_receiver *rx, const uint8_t *bytes, size_t count, link_event *event);

// The last whole picture: rows of settings.size.width indices below
// LINK_COLOURS, with no gaps. The receiver only reads it.
const uint8_t *link_shown(const link_receiver *rx);

// Makes the host start again with a whole picture. Call it before drawing in
// either buffer.
void link_forget(link_receiver *rx);

// Writes the next packet owed to the host and returns its length, or 0. Call
// it whenever there is room to send: a late acknowledgement covers earlier ones.
size_t link_reply(link_receiver *rx, uint8_t out[LINK_MAX_REPLY]);

// Each writes one packet and returns its length. Send them only while a host
// is speaking, and never inside another packet.
size_t link_controls_packet(const link_controls *controls, uint8_t out[LINK_MAX_REPLY]);
size_t link_counters_packet(const link_counters *counters, uint8_t out[LINK_MAX_REPLY]);

#endif
