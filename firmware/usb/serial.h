// A USB serial port (CDC ACM). Nothing here waits for the host.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Connects to the bus. `serial_number` tells this adapter from others.
void usb_serial_start(uint16_t serial_number);

// Points at the oldest unread bytes and returns how many lie there: 0 if none.
// While they stay unread the queue fills, and then the host is made to wait.
size_t usb_serial_peek(const uint8_t **bytes);

// Marks that many of the peeked bytes as read.
void usb_serial_consume(size_t count);

// Queues all of the bytes or, if the host has stopped reading, none.
void usb_serial_write(const uint8_t *bytes, size_t count);
