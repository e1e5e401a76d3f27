// One direction of a USB endpoint, with its single buffer in the controller's RAM.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "hardware/structs/usb_dpram.h"

enum {
    USB_PACKET_BYTES = 64,
    USB_IN = 0x80, // the direction bit of an address: towards the host
    USB_NOTIFY_ADDRESS = USB_IN | 1,
    USB_RECEIVE_ADDRESS = 2,
    USB_SEND_ADDRESS = USB_IN | 2,
};

enum usb_transfer_type { USB_BULK = 2, USB_INTERRUPT = 3 };

typedef struct {
    uint8_t address;
    volatile uint8_t *buffer; // on a 64-byte boundary
    uint32_t toggle;          // the data PID of the next packet
    bool armed;
    bool halted;
} usb_endpoint;

// Tells the controller of an endpoint other than 0.
void usb_endpoint_enable(usb_endpoint *endpoint, enum usb_transfer_type type);

// Takes back the buffer, ends a halt, and sets the next packet's data PID.
void usb_endpoint_restart(usb_endpoint *endpoint, uint32_t toggle);

// Answers the host with STALL until the next restart.
void usb_endpoint_halt(usb_endpoint *endpoint);

// Hand the buffer to the controller. The endpoint must not be armed already.
void usb_endpoint_send(usb_endpoint *endpoint, const uint8_t *bytes, uint32_t count);
void usb_endpoint_receive(usb_endpoint *endpoint);

// Reports, once, that the controller has finished with the buffer.
bool usb_endpoint_finished(usb_endpoint *endpoint);

// The length of the packet that has just arrived.
uint32_t usb_endpoint_received(const usb_endpoint *endpoint);
