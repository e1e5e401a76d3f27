// Folds the flash chip's unique ID. The SDK reads it through the boot ROM, which
// the emulator lacks; but this program runs from RAM, and its second-stage
// loader leaves the chip in plain serial mode, so it can simply ask.
#include "adapter/serial_number.h"

#include "hardware/structs/ssi.h"
#include "hardware/sync.h"
#include "hardware/timer.h"

enum { READ_UNIQUE_ID = 0x4b, PREAMBLE_BYTES = 5, ID_BYTES = 8 };

// The chip stays selected only while bytes are queued. At about 1 MHz each byte
// lasts long enough to queue the rest, and all are back well within the wait.
enum { CLOCK_DIVIDER = 128, TRANSFER_US = 500 };

uint16_t serial_number(void) {
    ssi_hw->ssienr = 0;
    ssi_hw->baudr = CLOCK_DIVIDER;
    ssi_hw->ctrlr0 = 7 << SSI_CTRLR0_DFS_32_LSB; // 8-bit frames, sent and received together
    ssi_hw->ssienr = 1;

    uint32_t interrupts = save_and_disable_interrupts();
    for (uint i = 0; i < PREAMBLE_BYTES + ID_BYTES; i++) {
        ssi_hw->dr0 = i == 0 ? READ_UNIQUE_ID : 0;
    }
    restore_interrupts(interrupts);
    busy_wait_us_32(TRANSFER_US);

    uint16_t number = 0;
    for (uint i = 0; i < PREAMBLE_BYTES + ID_BYTES; i++) {
        uint8_t byte = (uint8_t)ssi_hw->dr0;
        if (i >= PREAMBLE_BYTES) {
            number = (uint16_t)(number * 251 + byte);
        }
    }
    return number;
}
