// Rules that a real RP2040 enforces, by misbehaving, and rp2040js does not.
import assert from "node:assert/strict";
import type { RP2040 } from "rp2040js";
import type { Regulator } from "./peripherals.js";

const RESETS = 0x4000c000;
const CLK_SYS_CONTROL = 0x4000803c;
const XOSC_STATUS = 0x40024004;
const PLL_SYS = 0x40028000;
const PLL_USB = 0x4002c000;
const PLL_POWER = 0x4;
const USB_RAM = 0x50100000;
const USB_RAM_END = 0x50101000;
const BUS_PRIORITY = 0x40030000;
const DMA_FIRST = 0x1100;
const JOIN_TX_FIFO = 1 << 30;
const RATED_HZ = 133e6;

const RESET_BIT_OF_BLOCK = new Map([
  [0x4004c000, 0], // ADC
  [BUS_PRIORITY, 1],
  [0x50000000, 2], // DMA
  [0x40044000, 3], // I2C0
  [0x40048000, 4], // I2C1
  [0x40014000, 5], // IO_BANK0
  [0x4001c000, 8], // PADS_BANK0
  [0x50200000, 10], // PIO0
  [PLL_SYS, 12],
  [PLL_USB, 13],
  [0x40054000, 21], // TIMER
  [USB_RAM, 24],
  [0x50110000, 24], // USB
]);

// Registers that the SDK touches and that change nothing here.
const HARMLESS_WARNINGS = [
  /^I2C\d: Unimplemented write to IC_SDA_HOLD/,
  /^I2C\d: Unimplemented peripheral write to 0x88/, // DMA requests
  /^BUSCTRL_BASE: Unimplemented peripheral write to 0x0:/, // noted in checkWrite
  /^PIO0: clkDivRestart not implemented/,
  /^DMA: Unimplemented peripheral read from 0x444/,
];

export class SiliconRules {
  busPriority = 0;

  constructor(
    private readonly rp2040: RP2040,
    private readonly regulator: Regulator,
  ) {
    const fail = (part: string, message: string) => {
      const warning = `${part}: ${message}`;
      assert(
        HARMLESS_WARNINGS.some((harmless) => harmless.test(warning)),
        `${warning} (near 0x${rp2040.core.PC.toString(16)})`,
      );
    };
    rp2040.logger = { debug() {}, info() {}, warn: fail, error: fail };
    rp2040.addClockListener((hz) => {
      assert(hz <= RATED_HZ || this.regulator.millivolts >= 1150, "the core needs 1.15 V above 133 MHz");
    });
  }

  /** Call before the processor writes to a peripheral. */
  checkWrite(address: number, value: number): void {
    const block = (address & ~0x3fff) >>> 0;
    const resetBit = RESET_BIT_OF_BLOCK.get(block);
    if (resetBit !== undefined && (this.rp2040.readUint32(RESETS) >> resetBit) & 1) {
      assert.fail(`write to 0x${address.toString(16)}, in a block that is held in reset`);
    }
    if (block === USB_RAM) {
      assert(address < USB_RAM_END, "the USB controller's RAM has no set and clear aliases");
    } else if (block === BUS_PRIORITY) {
      this.busPriority = value;
    } else if (block === PLL_SYS || block === PLL_USB) {
      this.checkPllWrite(block, address & 0xfff);
    }
  }

  private checkPllWrite(block: number, register: number): void {
    const { rp2040 } = this;
    assert(rp2040.readUint32(XOSC_STATUS) >>> 31, "a PLL was started before the crystal");
    const runsFromSystemPll = (rp2040.readUint32(CLK_SYS_CONTROL) & 0xe1) === 1;
    assert(block !== PLL_SYS || !runsFromSystemPll, "the system PLL was changed while in use");
    if (register === PLL_POWER) {
      const pll = block === PLL_SYS ? rp2040.pllSys : rp2040.pllUsb;
      const vcoHz = (rp2040.xoscFreq / pll.refdiv) * pll.fbdiv;
      assert(vcoHz >= 750e6 && vcoHz <= 1600e6, `a VCO cannot run at ${vcoHz} Hz`);
    }
  }

  /** Call once the display is running. */
  checkScanOut(): void {
    assert.equal(this.busPriority, DMA_FIRST, "DMA must have priority on the bus");
    for (const machine of this.rp2040.pio[0].machines) {
      assert(!machine.enabled || machine.shiftCtrl & JOIN_TX_FIFO, "the TX FIFO must be joined");
    }
  }
}
