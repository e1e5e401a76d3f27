#include "usb/endpoint.h"

#include "hardware/structs/usb.h"
#include "pico.h"

// The controller runs on a slower clock, and could see AVAILABLE before the
// rest of the word. Twelve processor cycles cover it up to 200 MHz.
enum { AVAILABLE_DELAY_CYCLES = 12 };

static uint number(const usb_endpoint *endpoint) { return endpoint->address & ~USB_IN; }

static bool is_in(const usb_endpoint *endpoint) { return endpoint->address & USB_IN; }

// The endpoint's bit in the buffer status and stall registers.
static uint32_t status_bit(const usb_endpoint *endpoint) {
    return 1u << (2 * number(endpoint) + (is_in(endpoint) ? 0 : 1));
}

static io_rw_32 *buffer_control(const usb_endpoint *endpoint) {
    struct usb_device_dpram_ep_buf_ctrl *pair = &usb_dpram->ep_buf_ctrl[number(endpoint)];
    return is_in(endpoint) ? &pair->in : &pair->out;
}

static void arm(usb_endpoint *endpoint, uint32_t control) {
    io_rw_32 *word = buffer_control(endpoint);
    control |= endpoint->toggle;
    endpoint->toggle ^= USB_BUF_CTRL_DATA1_PID;
    endpoint->armed = true;
    *word = control;
    busy_wait_at_least_cycles(AVAILABLE_DELAY_CYCLES);
    *word = control | USB_BUF_CTRL_AVAIL;
}

void usb_endpoint_enable(usb_endpoint *endpoint, enum usb_transfer_type type) {
    struct usb_device_dpram_ep_ctrl *pair = &usb_dpram->ep_ctrl[number(endpoint) - 1];
    io_rw_32 *word = is_in(endpoint) ? &pair->in : &pair->out;
    uint32_t offset = (uintptr_t)endpoint->buffer - USBCTRL_DPRAM_BASE;
    *word = EP_CTRL_ENABLE_BITS | EP_CTRL_INTERRUPT_PER_BUFFER |
            (uint32_t)type << EP_CTRL_BUFFER_TYPE_LSB | offset;
}

void usb_endpoint_restart(usb_endpoint *endpoint, uint32_t toggle) {
    *buffer_control(endpoint) = 0;
    usb_hw->buf_status = status_bit(endpoint);
    endpoint->toggle = toggle;
    endpoint->armed = false;
    endpoint->halted = false;
}

void usb_endpoint_halt(usb_endpoint *endpoint) {
    if (number(endpoint) == 0) {
        hw_set_bits(&usb_hw->ep_stall_arm, status_bit(endpoint));
    }
    *buffer_control(endpoint) = USB_BUF_CTRL_STALL;
    endpoint->armed = false;
    endpoint->halted = true;
}

void usb_endpoint_send(usb_endpoint *endpoint, const uint8_t *bytes, uint32_t count) {
    // Not memcpy: the controller's RAM faults on unaligned words.
    for (uint32_t i = 0; i < count; i++) {
        endpoint->buffer[i] = bytes[i];
    }
    arm(endpoint, USB_BUF_CTRL_FULL | count);
}

void usb_endpoint_receive(usb_endpoint *endpoint) { arm(endpoint, USB_PACKET_BYTES); }

bool usb_endpoint_finished(usb_endpoint *endpoint) {
    uint32_t bit = status_bit(endpoint);
    if (!(usb_hw->buf_status & bit)) {
        return false;
    }
    usb_hw->buf_status = bit; // writing a one clears it
    endpoint->armed = false;
    return true;
}

uint32_t usb_endpoint_received(const usb_endpoint *endpoint) {
    return MIN(*buffer_control(endpoint) & USB_BUF_CTRL_LEN_MASK, (uint32_t)USB_PACKET_BYTES);
}
