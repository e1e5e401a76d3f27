// Keeps a PIO state machine supplied for ever without the processor: one DMA
// channel sends a block, and a second restarts it at the next block's address.
#pragma once

#include "hardware/dma.h"
#include "hardware/pio.h"

typedef struct {
    uint machine; // of pio0
    enum dma_channel_transfer_size unit;
    uint units_per_block;
    // The blocks' addresses, used in turn, again and again. The count is a
    // power of two, and the array is aligned to its own size.
    const void *volatile *blocks;
    uint block_count;
} feed_plan;

typedef struct {
    uint machine;
    uint sender, restarter; // DMA channels
} feed;

// Makes the pins in the mask outputs of pio0.
void feed_connect_pins(uint machine, uint32_t pins, enum gpio_drive_strength drive);

// Fills the machine's FIFO, so that it can be enabled without a stall.
feed feed_start(const feed_plan *plan);

// Stops both channels and empties the FIFO. The machine must be disabled.
void feed_stop(feed channels);

// Reports, once, that the machine has found its FIFO empty.
bool feed_ran_dry(feed channels);
