#include "usb/descriptors.h"

#include <stddef.h>

#include "usb/endpoint.h"

#define WORD(value) ((value) & 0xff), ((value) >> 8)

enum { DEVICE = 1, CONFIGURATION = 2, STRING = 3, INTERFACE = 4, ENDPOINT = 5, FUNCTIONAL = 0x24 };
enum { LANGUAGES, MANUFACTURER, PRODUCT, SERIAL, STRING_COUNT };
enum { CLASS_COMMUNICATIONS = 2, SUBCLASS_ACM = 2, CLASS_DATA = 10 };
enum { CONTROL_INTERFACE, DATA_INTERFACE };
enum { CONFIGURATION_BYTES = 67, SERIAL_DIGITS = 4, LONGEST_STRING = 16 };

// clang-format off
static const uint8_t device[] = {
    18, DEVICE, WORD(0x0200),
    CLASS_COMMUNICATIONS, SUBCLASS_ACM, 0, // what Windows binds its serial driver to
    USB_PACKET_BYTES,
    WORD(0x2e8a), WORD(0x000a),            // Raspberry Pi's ID for a serial port on an RP2040
    WORD(0x0100), MANUFACTURER, PRODUCT, SERIAL, 1,
};

static const uint8_t configuration[] = {
    9, CONFIGURATION, WORD(CONFIGURATION_BYTES), USB_INTERFACE_COUNT, USB_CONFIGURATION_VALUE, 0,
    0x80, 250 / 2,                          // bus powered, 250 mA
    9, INTERFACE, CONTROL_INTERFACE, 0, 1, CLASS_COMMUNICATIONS, SUBCLASS_ACM,
    0, 0,                                   // no AT commands: this is not a modem
    5, FUNCTIONAL, 0, WORD(0x0120),         // header
    5, FUNCTIONAL, 1, 0, DATA_INTERFACE,    // call management
    4, FUNCTIONAL, 2, 0x02,                 // ACM, with line coding and control lines
    5, FUNCTIONAL, 6, CONTROL_INTERFACE, DATA_INTERFACE, // union
    7, ENDPOINT, USB_NOTIFY_ADDRESS, USB_INTERRUPT, WORD(8), 16,
    9, INTERFACE, DATA_INTERFACE, 0, 2, CLASS_DATA, 0, 0, 0,
    7, ENDPOINT, USB_RECEIVE_ADDRESS, USB_BULK, WORD(USB_PACKET_BYTES), 0,
    7, ENDPOINT, USB_SEND_ADDRESS, USB_BULK, WORD(USB_PACKET_BYTES), 0,
};
// clang-format on
static_assert(sizeof configuration == CONFIGURATION_BYTES, "wTotalLength is out of date");

static const uint8_t languages[] = {4, STRING, WORD(0x0409)};

// The serial string is short because macOS leaves a long one out of the port's name.
static char strings[STRING_COUNT][LONGEST_STRING + 1] = {
    [MANUFACTURER] = "Scanline",
    [PRODUCT] = "Scanline Adapter",
    [SERIAL] = "SCANLINE",
};

void usb_descriptors_set_serial(uint16_t number) {
    char *digits = strings[SERIAL] + sizeof "SCANLINE" - 1;
    for (int i = SERIAL_DIGITS - 1; i >= 0; i--, number >>= 4) {
        digits[i] = "0123456789ABCDEF"[number & 0xf];
    }
}

static usb_reply string_descriptor(const char *text) {
    static uint8_t utf16[2 + 2 * LONGEST_STRING];
    uint8_t count = 2;
    for (; *text; text++, count += 2) {
        utf16[count] = (uint8_t)*text;
    }
    utf16[0] = count;
    utf16[1] = STRING;
    return (usb_reply){utf16, count};
}

usb_reply usb_descriptor(uint8_t type, uint8_t index) {
    if (type == DEVICE) {
        return (usb_reply){device, sizeof device};
    }
    if (type == CONFIGURATION && index == 0) {
        return (usb_reply){configuration, sizeof configuration};
    }
    if (type == STRING && index == LANGUAGES) {
        return (usb_reply){languages, sizeof languages};
    }
    if (type == STRING && index < STRING_COUNT) {
        return string_descriptor(strings[index]);
    }
    return (usb_reply){NULL, 0};
}
