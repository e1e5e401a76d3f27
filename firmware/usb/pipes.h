// The serial port's endpoints, as the USB interrupt sees them.
#pragma once

#include "usb/endpoint.h"

// Opens or closes the port. Either way, every endpoint starts again at DATA0.
void usb_pipes_configure(bool open);

// The endpoint with that address, or NULL if there is none or the port is closed.
usb_endpoint *usb_pipes_endpoint(uint16_t address);

// Ends a halt, and starts again at DATA0.
void usb_pipes_restart(usb_endpoint *endpoint);

void usb_pipes_on_buffers(void);
void usb_pipes_on_start_of_frame(void);
