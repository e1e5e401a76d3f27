// Brings up the USB controller and shares out its interrupt.
#include "hardware/irq.h"
#include "hardware/resets.h"
#include "hardware/structs/usb.h"
#include "usb/control.h"
#include "usb/descriptors.h"
#include "usb/pipes.h"
#include "usb/serial.h"

static void on_interrupt(void) {
    uint32_t causes = usb_hw->ints;
    if (causes & USB_INTS_DEV_SOF_BITS) {
        (void)usb_hw->sof_rd; // reading clears the cause
        usb_pipes_on_start_of_frame();
    }
    // Buffers first: they belong to the time before any reset or SETUP that is also waiting.
    if (causes & USB_INTS_BUFF_STATUS_BITS) {
        usb_pipes_on_buffers();
        usb_control_on_buffers();
    }
    if (causes & USB_INTS_BUS_RESET_BITS) {
        usb_hw->sie_status = USB_SIE_STATUS_BUS_RESET_BITS; // writing a one clears it
        usb_control_on_bus_reset();
    }
    if (causes & USB_INTS_SETUP_REQ_BITS) {
        usb_hw->sie_status = USB_SIE_STATUS_SETUP_REC_BITS;
        usb_control_on_setup();
    }
}

void usb_serial_start(uint16_t serial_number) {
    usb_descriptors_set_serial(serial_number);

    reset_unreset_block_num_wait_blocking(RESET_USBCTRL);
    volatile uint32_t *ram = (volatile uint32_t *)USBCTRL_DPRAM_BASE;
    for (uint i = 0; i < USB_DPRAM_SIZE / sizeof *ram; i++) {
        ram[i] = 0;
    }

    usb_hw->muxing = USB_USB_MUXING_TO_PHY_BITS | USB_USB_MUXING_SOFTCON_BITS;
    // These boards do not wire VBUS to the controller, so it is told that power is there.
    usb_hw->pwr = USB_USB_PWR_VBUS_DETECT_BITS | USB_USB_PWR_VBUS_DETECT_OVERRIDE_EN_BITS;
    usb_hw->main_ctrl = USB_MAIN_CTRL_CONTROLLER_EN_BITS;
    usb_hw->sie_ctrl = USB_SIE_CTRL_EP0_INT_1BUF_BITS;
    usb_hw->inte = USB_INTE_DEV_SOF_BITS | USB_INTE_BUFF_STATUS_BITS | USB_INTE_BUS_RESET_BITS |
                   USB_INTE_SETUP_REQ_BITS;
    irq_set_exclusive_handler(USBCTRL_IRQ, on_interrupt);
    irq_set_enabled(USBCTRL_IRQ, true);

    // The pull-up announces the device, so it comes last.
    hw_set_bits(&usb_hw->sie_ctrl, USB_SIE_CTRL_PULLUP_EN_BITS);
}
