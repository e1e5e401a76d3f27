#include "adapter/reports.h"

#include <string.h>

#include "adapter/guard.h"
#include "controls/controls.h"
#include "display/display.h"
#include "hardware/timer.h"
#include "usb/serial.h"

enum { READ_PERIOD_US = 4000, REPEAT_PERIOD_US = 50000, COUNTERS_PERIOD_US = 1000000 };

static void report_controls(uint32_t now_us) {
    static link_controls sent;
    static uint32_t read_us, sent_us;
    if (now_us - read_us < READ_PERIOD_US) {
        return;
    }
    read_us = now_us;
    link_controls controls = controls_read();
    if (memcmp(&controls, &sent, sizeof sent) == 0 && now_us - sent_us < REPEAT_PERIOD_US) {
        return;
    }
    sent = controls;
    sent_us = now_us;
    uint8_t packet[LINK_MAX_REPLY];
    usb_serial_write(packet, link_controls_packet(&controls, packet));
}

static void report_counters(uint32_t now_us, link_counters *counters) {
    static uint32_t sent_us = -(uint32_t)COUNTERS_PERIOD_US; // the first is due at once
    if (now_us - sent_us < COUNTERS_PERIOD_US) {
        return;
    }
    sent_us = now_us;
    counters->stalls = display_stalls();
    counters->restarts = guard_restarts();
    uint8_t packet[LINK_MAX_REPLY];
    usb_serial_write(packet, link_counters_packet(counters, packet));
}

void reports_send_due(link_counters *counters) {
    uint32_t now_us = time_us_32();
    report_controls(now_us);
    report_counters(now_us, counters);
}
