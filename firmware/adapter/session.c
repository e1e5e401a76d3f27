#include "adapter/session.h"

#include <string.h>

#include "adapter/reports.h"
#include "adapter/test_card.h"
#include "boards/board.h"
#include "controls/controls.h"
#include "display/display.h"
#include "hardware/timer.h"
#include "usb/serial.h"

enum { LINEAR_GAMMA = 10 }; // tenths

static link_receiver receiver;
static link_settings settings;
static const uint8_t *on_display;
static bool host_present;
static uint32_t last_heard_us;
static uint32_t decoding_us; // spent so far on the next picture

static void show(const uint8_t *picture) {
    display_show(picture);
    on_display = picture;
}

// Shows a picture of our own, and makes the host begin again with a whole one.
static void take_over_display(bool with_test_card) {
    bool second_is_shown = on_display == display_buffer(1);
    uint8_t *spare = display_buffer(!second_is_shown);
    if (with_test_card) {
        test_card_draw(spare, settings.size);
    } else {
        memset(spare, TEST_CARD_BLACK, settings.size.width * settings.size.height);
    }
    display_set_palette(test_card_palette);
    show(spare);

    link_counters counters = receiver.counters;
    link_init(&receiver, &board.identity, spare, display_buffer(second_is_shown));
    receiver.counters = counters;
    host_present = false;
}

void session_start(void) {
    settings = (link_settings){
        .size = board.identity.sizes[0],
        .brightness = board.brightness,
        .gamma = LINEAR_GAMMA,
    };
    display_configure(&settings);
    take_over_display(true);
}

static void obey(link_event event) {
    switch (event) {
    case LINK_NOTHING:
    case LINK_HEARD:
        break;
    case LINK_SETTINGS:
        settings = receiver.settings;
        display_configure(&settings);
        break;
    case LINK_PALETTE:
        display_set_palette(receiver.palette);
        break;
    case LINK_PICTURE:
        show(link_shown(&receiver));
        break;
    case LINK_GOODBYE:
        take_over_display(false);
        break;
    }
}

static void send_replies(void) {
    uint8_t reply[LINK_MAX_REPLY];
    for (size_t length; (length = link_reply(&receiver, reply)) > 0;) {
        usb_serial_write(reply, length);
    }
}

static void note_host(uint32_t now_us) {
    if (!host_present) {
        controls_read(); // forgets any knock from while nobody was listening
    }
    host_present = true;
    last_heard_us = now_us;
}

// Returns false if there was nothing to read.
static bool read_from_host(void) {
    const uint8_t *bytes;
    size_t count = usb_serial_peek(&bytes);
    if (count == 0) {
        return false;
    }
    uint32_t began_us = time_us_32();
    link_event event;
    usb_serial_consume(link_feed(&receiver, bytes, count, &event));
    if (event != LINK_NOTHING) {
        note_host(began_us);
    }
    send_replies();
    obey(event);

    decoding_us += time_us_32() - began_us;
    if (event == LINK_PICTURE) {
        receiver.counters.slowest_decode = MAX(receiver.counters.slowest_decode, decoding_us);
    }
    if (event != LINK_NOTHING && event != LINK_HEARD) {
        decoding_us = 0;
    }
    return true;
}

bool session_step(void) {
    if (host_present) {
        reports_send_due(&receiver.counters);
    }
    if (display_flipping()) {
        return false;
    }
    if (host_present && time_us_32() - last_heard_us > LINK_IDLE_MS * 1000u) {
        take_over_display(true);
        return true;
    }
    return read_from_host();
}
