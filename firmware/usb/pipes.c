#include "usb/pipes.h"

#include "hardware/sync.h"
#include "hardware/timer.h"
#include "usb/serial.h"

// Powers of two, so that the free-running counters wrap cleanly.
enum { INBOX_PACKETS = 128, OUTBOX_BYTES = 512 };

// Erratum RP2040-E15: arming a bulk IN buffer in the last 200 us of a USB frame
// can hang the controller. The margins allow for interrupt latency.
enum { UNSAFE_FROM_US = 700, UNSAFE_UNTIL_US = 1100 };

typedef struct {
    uint32_t words[USB_PACKET_BYTES / 4];
    uint32_t count; // bytes
} packet;

static usb_endpoint notify = {.address = USB_NOTIFY_ADDRESS, .buffer = usb_dpram->epx_data};
static usb_endpoint receive = {.address = USB_RECEIVE_ADDRESS,
                               .buffer = usb_dpram->epx_data + USB_PACKET_BYTES};
static usb_endpoint send = {.address = USB_SEND_ADDRESS,
                            .buffer = usb_dpram->epx_data + 2 * USB_PACKET_BYTES};
static usb_endpoint *const endpoints[] = {&notify, &receive, &send};

static bool is_open;
static uint32_t frame_began_us;

static packet inbox[INBOX_PACKETS];
static volatile uint32_t packets_stored, packets_read;
static uint32_t bytes_read; // of the oldest packet

static uint8_t outbox[OUTBOX_BYTES];
static uint32_t bytes_queued, bytes_sent;

static bool can_arm(const usb_endpoint *endpoint) {
    return is_open && !endpoint->armed && !endpoint->halted;
}

static void receive_if_room(void) {
    if (can_arm(&receive) && packets_stored - packets_read < INBOX_PACKETS) {
        usb_endpoint_receive(&receive);
    }
}

static void store_packet(void) {
    packet *slot = &inbox[packets_stored % INBOX_PACKETS];
    const volatile uint32_t *words = (const volatile uint32_t *)receive.buffer;
    slot->count = usb_endpoint_received(&receive);
#pragma GCC unroll 16
    for (uint i = 0; i < count_of(slot->words); i++) {
        slot->words[i] = words[i];
    }
    if (slot->count > 0) {
        packets_stored++;
    }
}

static void send_if_safe(void) {
    if (!can_arm(&send) || bytes_sent == bytes_queued) {
        return;
    }
    uint32_t into_frame_us = time_us_32() - frame_began_us;
    if (into_frame_us >= UNSAFE_FROM_US && into_frame_us < UNSAFE_UNTIL_US) {
        return; // the next start of frame comes back here
    }
    uint32_t start = bytes_sent % OUTBOX_BYTES;
    uint32_t count = MIN(bytes_queued - bytes_sent, OUTBOX_BYTES - start);
    // A packet that is never full ends the host's read without an empty one after it.
    count = MIN(count, USB_PACKET_BYTES - 1u);
    usb_endpoint_send(&send, &outbox[start], count);
    bytes_sent += count;
}

void usb_pipes_configure(bool open) {
    is_open = open;
    bytes_sent = bytes_queued;
    for (uint i = 0; i < count_of(endpoints); i++) {
        usb_endpoint_enable(endpoints[i], endpoints[i] == &notify ? USB_INTERRUPT : USB_BULK);
        usb_endpoint_restart(endpoints[i], USB_BUF_CTRL_DATA0_PID);
    }
    receive_if_room();
}

usb_endpoint *usb_pipes_endpoint(uint16_t address) {
    for (uint i = 0; is_open && i < count_of(endpoints); i++) {
        if (endpoints[i]->address == address) {
            return endpoints[i];
        }
    }
    return NULL;
}

void usb_pipes_restart(usb_endpoint *endpoint) {
    usb_endpoint_restart(endpoint, USB_BUF_CTRL_DATA0_PID);
    receive_if_room();
}

void usb_pipes_on_buffers(void) {
    if (usb_endpoint_finished(&receive)) {
        store_packet();
        receive_if_room();
    }
    if (usb_endpoint_finished(&send)) {
        send_if_safe();
    }
}

void usb_pipes_on_start_of_frame(void) {
    frame_began_us = time_us_32();
    send_if_safe();
}

size_t usb_serial_peek(const uint8_t **bytes) {
    if (packets_read == packets_stored) {
        return 0;
    }
    __compiler_memory_barrier();
    const packet *oldest = &inbox[packets_read % INBOX_PACKETS];
    *bytes = (const uint8_t *)oldest->words + bytes_read;
    return oldest->count - bytes_read;
}

void usb_serial_consume(size_t count) {
    bytes_read += count;
    if (bytes_read < inbox[packets_read % INBOX_PACKETS].count) {
        return;
    }
    bytes_read = 0;
    uint32_t interrupts = save_and_disable_interrupts();
    packets_read++;
    receive_if_room();
    restore_interrupts(interrupts);
}

void usb_serial_write(const uint8_t *bytes, size_t count) {
    uint32_t interrupts = save_and_disable_interrupts();
    if (count <= OUTBOX_BYTES - (bytes_queued - bytes_sent)) {
        for (size_t i = 0; i < count; i++) {
            outbox[bytes_queued++ % OUTBOX_BYTES] = bytes[i];
        }
        send_if_safe();
    }
    restore_interrupts(interrupts);
}
