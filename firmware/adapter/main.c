// The Scanline adapter: pictures come in over USB and go out to a display, and
// buttons and sensors go back. Interrupts do whatever cannot wait; this loop
// does the rest.
#include "adapter/guard.h"
#include "adapter/serial_number.h"
#include "adapter/session.h"
#include "boards/board.h"
#include "controls/controls.h"
#include "display/display.h"
#include "hardware/sync.h"
#include "usb/serial.h"

int main(void) {
    display_start();
    guard_start();
    controls_start(&board.controls);
    session_start();
    usb_serial_start(serial_number());
    for (;;) {
        // A flip that never comes is as much a hang as a loop that never ends.
        if (!display_flipping()) {
            guard_feed();
        }
        if (!session_step()) {
            __wfe(); // returns at once if an interrupt has run since the last time
        }
    }
}
