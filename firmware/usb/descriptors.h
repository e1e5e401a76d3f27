// What the adapter tells a host about itself.
#pragma once

#include <stdint.h>

enum { USB_CONFIGURATION_VALUE = 1, USB_INTERFACE_COUNT = 2 };

// A descriptor or another reply. `bytes` is NULL where there is none.
typedef struct {
    const uint8_t *bytes;
    uint32_t count;
} usb_reply;

// Ends the serial string with this number, so that adapters can be told apart.
void usb_descriptors_set_serial(uint16_t number);

// The result is valid until the next call.
usb_reply usb_descriptor(uint8_t type, uint8_t index);
