import assert from "node:assert/strict";
import { RP2040, Simulator } from "rp2040js";
import { boot } from "./boot-rom.js";
import { Pads } from "./pads.js";
import { FlashInterface, Regulator } from "./peripherals.js";
import { PioTiming } from "./pio-timing.js";
import { SiliconRules } from "./silicon.js";
import type { Trace } from "./trace.js";

const ROM_END = 0x4000;
const SRAM = 0x20000000;
const STACK_LIMIT = 0x20041800;
const PERIPHERALS = 0x40000000;
const IO_BANK = 0x40014000;
const PADS_BANK = 0x4001c000;
const PIO0 = 0x50200000;
const SIO = 0xd0000000;
const SIO_GPIO_IN = 0xd0000004;
const SIO_GPIO_END = 0xd0000030;

// The processor runs this far ahead before PIO, DMA and the timers catch up. So
// DMA is up to this late, which is worse than on a real bus.
const SLICE_CYCLES = 32;
// Stacking and unstacking, which rp2040js does not count.
const INTERRUPT_CYCLES = 30;

/** An RP2040 running a UF2 file, with the timing and the strictness that rp2040js lacks. */
export class Chip {
  readonly clock = new Simulator().clock;
  readonly rp2040 = new RP2040(this.clock);
  readonly pads = new Pads(this.rp2040);
  readonly rules: SiliconRules;
  /** Cycles in which the processor was not asleep. */
  busyCycles = 0;
  /** Set when the watchdog has reset the chip, which then runs no further. */
  wasReset = false;

  private readonly pio: PioTiming;
  private cycle = 0;
  private sliceStart = 0;
  private owedCycles = 0;
  private lowestCodeAddress = ROM_END;

  constructor(uf2: Buffer, flashId = [0xe6, 0x60, 0x58, 0x38, 0x83, 0x5a, 0x21, 0x2f]) {
    const { rp2040 } = this;
    const regulator = new Regulator(rp2040, "VREG");
    rp2040.peripherals[0x40064] = regulator;
    rp2040.peripherals[0x18000] = new FlashInterface(rp2040, flashId);
    this.rules = new SiliconRules(rp2040, regulator);
    this.pio = new PioTiming(rp2040.pio[0], (cycle) => this.pads.update(this.timeOf(cycle)));
    this.watchdog.onWatchdogTrigger = () => {
      this.wasReset = true;
      this.watchdog.alarm.enable = false; // or it would fire for ever
    };
    rp2040.onBreak = () => assert.fail("the firmware reached a breakpoint");
    this.watchProcessor();
    boot(rp2040, uf2);
  }

  get watchdog() {
    return this.rp2040.peripherals[0x40058] as unknown as {
      onWatchdogTrigger(): void;
      alarm: { enable: boolean };
    };
  }

  /** Seconds since power-up. */
  get now(): number {
    return this.clock.nanos / 1e9;
  }

  /** From now on, code or data fetched from flash, which can stall for microseconds, is a fault. */
  forbidFlash(): void {
    this.lowestCodeAddress = SRAM;
    this.rp2040.flashView.getUint32 = () => assert.fail("a read from flash during scan-out");
    this.rp2040.flashView.getUint16 = this.rp2040.flashView.getUint32;
  }

  /** Sends the main program into an endless loop, as a bug might. Interrupts go on. */
  hang(): void {
    const [BRANCH_TO_SELF, spareWord] = [0xe7fe, STACK_LIMIT];
    const { core } = this.rp2040;
    this.runUntil("the main program to sleep", () => core.waiting && core.IPSR === 0);
    this.rp2040.writeUint16(spareWord, BRANCH_TO_SELF);
    core.PC = spareWord;
  }

  run(seconds: number): void {
    const endNanos = this.clock.nanos + seconds * 1e9;
    while (this.clock.nanos < endNanos && !this.wasReset) {
      this.runSlice();
    }
  }

  /** Runs until the condition holds, and fails if that takes too long. */
  runUntil(what: string, condition: () => boolean, seconds = 1): void {
    const deadline = this.now + seconds;
    while (!condition()) {
      assert(!this.wasReset, `the watchdog fired while waiting for ${what}`);
      assert(this.now < deadline, `gave up waiting for ${what}`);
      this.run(20e-6);
    }
  }

  record(action: () => void): Trace {
    return this.pads.record(() => this.now, action);
  }

  private runSlice(): void {
    const { core } = this.rp2040;
    const end = this.sliceStart + SLICE_CYCLES;
    if (core.waiting && core.interruptsUpdated && core.checkForInterrupts()) {
      core.waiting = false;
    }
    const woke = this.cycle;
    this.cycle += this.owedCycles;
    this.owedCycles = 0;
    while (this.cycle < end && !core.waiting) {
      this.cycle += core.executeInstruction();
    }
    this.busyCycles += this.cycle - woke;
    this.cycle = Math.max(this.cycle, end);
    assert(core.PC >= this.lowestCodeAddress, "the processor is running in ROM or flash");
    assert(core.SP >= STACK_LIMIT, "the stack has overflowed");

    this.pio.runUntil(this.cycle);
    const elapsed = this.cycle - this.sliceStart;
    this.sliceStart = this.cycle;
    this.clock.tick((elapsed * 1e9) / this.rp2040.clkSys);
  }

  private timeOf(cycle: number): number {
    return this.now + (cycle - this.sliceStart) / this.rp2040.clkSys;
  }

  private watchProcessor(): void {
    const { rp2040 } = this;
    const { core } = rp2040;
    const enterException = core.exceptionEntry.bind(core);
    core.exceptionEntry = (number) => {
      this.owedCycles += INTERRUPT_CYCLES;
      enterException(number);
    };
    core.readUint32 = (address) => {
      if (address >>> 0 === SIO_GPIO_IN) {
        this.pads.settleInputs();
      }
      return rp2040.readUint32(address);
    };
    core.readUint16 = (address) => rp2040.readUint16(aligned(address, 2));
    core.writeUint16 = (address, value) => rp2040.writeUint16(aligned(address, 2), value);
    core.writeUint32 = (address, value) => {
      if (aligned(address, 4) < PERIPHERALS) {
        rp2040.writeUint32(address, value);
      } else {
        this.writeRegister(address >>> 0, value);
      }
    };
  }

  private writeRegister(address: number, value: number): void {
    this.rules.checkWrite(address, value);
    const block = (address & ~0x3fff) >>> 0;
    const setsPinsUp = block === IO_BANK || block === PADS_BANK;
    const movesPins = setsPinsUp || block === PIO0 || (block === SIO && address < SIO_GPIO_END);
    if (movesPins) {
      this.pio.runUntil(this.cycle);
    }
    this.rp2040.writeUint32(address, value);
    if (setsPinsUp) {
      this.pads.reconfigure();
    }
    if (movesPins) {
      this.pads.update(this.timeOf(this.cycle));
    }
  }
}

function aligned(address: number, bytes: number): number {
  if (address & (bytes - 1)) {
    assert.fail(`unaligned access at 0x${(address >>> 0).toString(16)}`);
  }
  return address >>> 0;
}
