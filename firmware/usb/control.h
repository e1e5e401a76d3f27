// Endpoint 0: enumeration and the requests of a serial port.
// All of it runs in the USB interrupt.
#pragma once

void usb_control_on_bus_reset(void);
void usb_control_on_buffers(void);
void usb_control_on_setup(void);
