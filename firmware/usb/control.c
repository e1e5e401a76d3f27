#include "usb/control.h"

#include "hardware/structs/usb.h"
#include "pico.h"
#include "usb/descriptors.h"
#include "usb/endpoint.h"
#include "usb/pipes.h"

// A request is named by its bmRequestType and bRequest together.
enum request {
    GET_DEVICE_STATUS = 0x8000,
    GET_INTERFACE_STATUS = 0x8100,
    GET_ENDPOINT_STATUS = 0x8200,
    CLEAR_ENDPOINT_FEATURE = 0x0201,
    SET_ENDPOINT_FEATURE = 0x0203,
    SET_ADDRESS = 0x0005,
    GET_DESCRIPTOR = 0x8006,
    GET_CONFIGURATION = 0x8008,
    SET_CONFIGURATION = 0x0009,
    GET_INTERFACE = 0x810a,
    SET_LINE_CODING = 0x2120,
    GET_LINE_CODING = 0xa121,
    SET_CONTROL_LINE_STATE = 0x2122,
};

enum { FEATURE_HALT = 0, HIGHEST_ADDRESS = 127 };

typedef struct {
    uint16_t request, value, index, length;
} setup_packet;

static usb_endpoint in = {.address = USB_IN, .buffer = usb_dpram->ep0_buf_a};
static usb_endpoint out = {.address = 0, .buffer = usb_dpram->ep0_buf_a};

static setup_packet setup;
static usb_reply unsent;
static bool more_packets;
static uint8_t configuration;

// 115,200 baud, 8N1. It is stored only to be read back: USB has no baud rate.
static uint8_t line_coding[7] = {0x00, 0xc2, 0x01, 0x00, 0, 0, 8};

static void send_next_packet(void) {
    uint32_t count = MIN(unsent.count, (uint32_t)USB_PACKET_BYTES);
    usb_endpoint_send(&in, unsent.bytes, count);
    unsent.bytes += count;
    unsent.count -= count;
    setup.length -= (uint16_t)count;
    // The host reads on until it has all it asked for, or a short (even empty) packet.
    more_packets = count == USB_PACKET_BYTES && setup.length > 0;
}

static bool acknowledge(void) {
    usb_endpoint_send(&in, NULL, 0);
    return true;
}

static bool reply(usb_reply data) {
    if (data.bytes == NULL) {
        return false;
    }
    if (setup.length == 0) {
        return acknowledge();
    }
    unsent = (usb_reply){data.bytes, MIN(data.count, setup.length)};
    send_next_packet();
    usb_endpoint_receive(&out); // the status stage, which the host may begin early
    return true;
}

static bool reply_status(bool halted) {
    static uint8_t status[2];
    status[0] = halted;
    return reply((usb_reply){status, sizeof status});
}

static bool serve_endpoint_request(void) {
    if ((setup.index & ~USB_IN) == 0) {
        return setup.request == GET_ENDPOINT_STATUS && reply_status(false);
    }
    usb_endpoint *endpoint = usb_pipes_endpoint(setup.index);
    if (endpoint == NULL) {
        return false;
    }
    if (setup.request == GET_ENDPOINT_STATUS) {
        return reply_status(endpoint->halted);
    }
    if (setup.value != FEATURE_HALT) {
        return false;
    }
    if (setup.request == SET_ENDPOINT_FEATURE) {
        usb_endpoint_halt(endpoint);
    } else {
        usb_pipes_restart(endpoint);
    }
    return acknowledge();
}

static bool set_configuration(void) {
    if (setup.value > USB_CONFIGURATION_VALUE) {
        return false;
    }
    configuration = (uint8_t)setup.value;
    usb_pipes_configure(configuration != 0);
    return acknowledge();
}

// Returns false for a request that must be stalled.
static bool serve_request(void) {
    static const uint8_t only_alternate_setting = 0;
    switch (setup.request) {
    case GET_DEVICE_STATUS:
    case GET_INTERFACE_STATUS:
        return reply_status(false);
    case GET_ENDPOINT_STATUS:
    case CLEAR_ENDPOINT_FEATURE:
    case SET_ENDPOINT_FEATURE:
        return serve_endpoint_request();
    case SET_ADDRESS:
        return setup.value <= HIGHEST_ADDRESS && acknowledge();
    case GET_DESCRIPTOR:
        return reply(usb_descriptor((uint8_t)(setup.value >> 8), (uint8_t)setup.value));
    case GET_CONFIGURATION:
        return reply((usb_reply){&configuration, 1});
    case SET_CONFIGURATION:
        return set_configuration();
    case GET_INTERFACE:
        return setup.index < USB_INTERFACE_COUNT && reply((usb_reply){&only_alternate_setting, 1});
    case SET_LINE_CODING:
        if (setup.length != sizeof line_coding) {
            return false;
        }
        usb_endpoint_receive(&out);
        return true;
    case GET_LINE_CODING:
        return reply((usb_reply){line_coding, sizeof line_coding});
    case SET_CONTROL_LINE_STATE:
        return acknowledge();
    default:
        return false;
    }
}

static void drop_transfer(void) {
    usb_endpoint_restart(&in, USB_BUF_CTRL_DATA1_PID);
    usb_endpoint_restart(&out, USB_BUF_CTRL_DATA1_PID);
    more_packets = false;
}

void usb_control_on_setup(void) {
    const volatile uint8_t *bytes = usb_dpram->setup_packet;
    setup = (setup_packet){
        .request = (uint16_t)(bytes[0] << 8 | bytes[1]),
        .value = (uint16_t)(bytes[3] << 8 | bytes[2]),
        .index = (uint16_t)(bytes[5] << 8 | bytes[4]),
        .length = (uint16_t)(bytes[7] << 8 | bytes[6]),
    };
    drop_transfer();
    if (!serve_request()) {
        usb_endpoint_halt(&in);
        usb_endpoint_halt(&out);
    }
}

void usb_control_on_buffers(void) {
    if (usb_endpoint_finished(&in)) {
        if (more_packets) {
            send_next_packet();
        } else if (setup.request == SET_ADDRESS) {
            // Only now: the status stage still went to the old address.
            usb_hw->dev_addr_ctrl = setup.value;
        }
    }
    if (usb_endpoint_finished(&out) && setup.request == SET_LINE_CODING) {
        for (uint i = 0; i < sizeof line_coding; i++) {
            line_coding[i] = out.buffer[i];
        }
        acknowledge();
    }
}

void usb_control_on_bus_reset(void) {
    usb_hw->dev_addr_ctrl = 0;
    configuration = 0;
    drop_transfer();
    usb_pipes_configure(false);
}
