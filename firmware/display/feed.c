#include "display/feed.h"

#include "hardware/structs/busctrl.h"

void feed_connect_pins(uint machine, uint32_t pins, enum gpio_drive_strength drive) {
    pio_sm_set_pindirs_with_mask(pio0, machine, pins, pins);
    for (uint pin = 0; pin < NUM_BANK0_GPIOS; pin++) {
        if (pins >> pin & 1) {
            gpio_set_drive_strength(pin, drive);
            pio_gpio_init(pio0, pin);
        }
    }
}

feed feed_start(const feed_plan *plan) {
    feed channels = {
        .machine = plan->machine,
        .sender = (uint)dma_claim_unused_channel(true),
        .restarter = (uint)dma_claim_unused_channel(true),
    };
    // The processor can wait a cycle for RAM; the picture cannot.
    busctrl_hw->priority = BUSCTRL_BUS_PRIORITY_DMA_R_BITS | BUSCTRL_BUS_PRIORITY_DMA_W_BITS;

    dma_channel_config sender = dma_channel_get_default_config(channels.sender);
    channel_config_set_transfer_data_size(&sender, plan->unit);
    channel_config_set_dreq(&sender, pio_get_dreq(pio0, plan->machine, true));
    channel_config_set_chain_to(&sender, channels.restarter);
    dma_channel_configure(channels.sender, &sender, &pio0->txf[plan->machine], NULL,
                          plan->units_per_block, false);

    dma_channel_config restarter = dma_channel_get_default_config(channels.restarter);
    uint ring_bits = (uint)__builtin_ctz(plan->block_count * sizeof *plan->blocks);
    channel_config_set_ring(&restarter, false, ring_bits);
    dma_channel_configure(channels.restarter, &restarter,
                          &dma_hw->ch[channels.sender].al3_read_addr_trig, plan->blocks, 1, true);

    while (!pio_sm_is_tx_fifo_full(pio0, plan->machine)) {
        tight_loop_contents();
    }
    return channels;
}

void feed_stop(feed channels) {
    // Both are disabled first, or aborting one could trigger the other.
    hw_clear_bits(&dma_hw->ch[channels.restarter].al1_ctrl, DMA_CH0_CTRL_TRIG_EN_BITS);
    hw_clear_bits(&dma_hw->ch[channels.sender].al1_ctrl, DMA_CH0_CTRL_TRIG_EN_BITS);
    dma_channel_abort(channels.restarter);
    dma_channel_abort(channels.sender);
    dma_channel_unclaim(channels.restarter);
    dma_channel_unclaim(channels.sender);
    pio_sm_restart(pio0, channels.machine);
    pio_sm_drain_tx_fifo(pio0, channels.machine);
}

bool feed_ran_dry(feed channels) {
    uint32_t flag = pio0->fdebug & 1u << (PIO_FDEBUG_TXSTALL_LSB + channels.machine);
    pio0->fdebug = flag; // writing a one clears it
    return flag != 0;
}
