// The RP2040's USB controller in device mode. It takes the place of the one in
// rp2040js, which forgives mistakes that real hardware does not.
import assert from "node:assert/strict";
import { BasePeripheral } from "rp2040js";
import type { Chip } from "../chip/chip.js";

const Register = {
  address: 0x00,
  mainControl: 0x40,
  frameNumber: 0x48,
  sieControl: 0x4c,
  sieStatus: 0x50,
  bufferStatus: 0x58,
  stallArm: 0x68,
  muxing: 0x74,
  power: 0x78,
  interruptEnable: 0x90,
  interruptStatus: 0x98,
};
const Control = { length: 0x3ff, available: 1 << 10, stall: 1 << 11, data1: 1 << 13, full: 1 << 15 };
const Interrupt = { buffers: 1 << 4, busReset: 1 << 12, setup: 1 << 16, startOfFrame: 1 << 17 };
const Status = { setup: 1 << 17, busReset: 1 << 19 };
const PULL_UP = 1 << 16;
const EP0_INTERRUPTS = 1 << 29;
const ENDPOINT_ENABLED_WITH_INTERRUPTS = 0xa;
const USB_IRQ = 5;

const BUFFER_CONTROLS = 0x80;
const EP0_BUFFER = 0x100;
const FIRST_FREE_BUFFER = 0x180;
const AVAILABLE_DELAY_CYCLES = 12;
const UNSAFE_FROM = 800e-6; // erratum RP2040-E15

export type Refusal = "nak" | "stall" | "silence";
export interface Packet {
  bytes: Uint8Array;
  data1: boolean;
}

export class UsbController extends BasePeripheral {
  private readonly registers = new Map(Object.values(Register).map((offset) => [offset, 0]));
  /** Each buffer control word as last written, by either side, and when. */
  private readonly lastWrites = new Map<number, { value: number; cycle: number }>();
  private frameUnread = false;
  private frameBegan = Number.NEGATIVE_INFINITY;

  constructor(private readonly chip: Chip) {
    super(chip.rp2040, "USB");
    chip.rp2040.peripherals[0x50110] = this;
    chip.rp2040.usbDPRAM.fill(0xa5);
    chip.rp2040.usbCtrl.DPRAMUpdated = (offset, value) => this.checkRamWrite(offset, value);
  }

  get attached(): boolean {
    return (this.get(Register.sieControl) & PULL_UP) !== 0;
  }

  override readUint32(offset: number): number {
    if (offset === Register.frameNumber) {
      this.frameUnread = false;
      this.updateInterrupt();
    }
    return this.registers.get(offset) ?? super.readUint32(offset);
  }

  override writeUint32(offset: number, value: number): void {
    assert(this.registers.has(offset), `unknown USB register 0x${offset.toString(16)}`);
    if (offset === Register.sieControl && value & PULL_UP) {
      this.checkReadyToAttach();
    }
    const clearsOnWrite = offset === Register.sieStatus || offset === Register.bufferStatus;
    this.registers.set(offset, clearsOnWrite ? this.get(offset) & ~this.rawWriteValue : value);
    this.updateInterrupt();
  }

  resetBus(): void {
    this.raise(Register.sieStatus, Status.busReset);
  }

  startFrame(): void {
    this.frameBegan = this.chip.now;
    this.frameUnread = true;
    this.updateInterrupt();
  }

  setup(address: number, bytes: Uint8Array): "ack" | Refusal {
    if (address !== this.get(Register.address)) {
      return "silence";
    }
    this.rp2040.usbDPRAM.set(bytes, 0);
    this.registers.set(Register.stallArm, 0);
    this.raise(Register.sieStatus, Status.setup);
    return "ack";
  }

  /** An IN transaction. */
  read(address: number, endpoint: number): Packet | Refusal {
    const slot = 2 * endpoint;
    const control = this.control(slot);
    const refusal = this.refusal(address, slot);
    if (refusal) {
      return refusal;
    }
    assert(control & Control.full, "an IN buffer was armed without FULL");
    const start = this.bufferOffset(slot);
    const bytes = this.rp2040.usbDPRAM.slice(start, start + (control & Control.length));
    this.finish(slot, control & ~Control.full);
    return { bytes, data1: (control & Control.data1) !== 0 };
  }

  /** An OUT transaction. */
  write(address: number, endpoint: number, packet: Packet): "ack" | Refusal {
    const slot = 2 * endpoint + 1;
    const control = this.control(slot);
    const refusal = this.refusal(address, slot);
    if (refusal) {
      return refusal;
    }
    assert(!(control & Control.full), "an OUT buffer was armed while FULL");
    assert((control & Control.length) >= packet.bytes.length, "an OUT buffer is too short");
    assert.equal((control & Control.data1) !== 0, packet.data1, `wrong data toggle on OUT ${endpoint}`);
    this.rp2040.usbDPRAM.set(packet.bytes, this.bufferOffset(slot));
    this.finish(slot, (control & ~Control.length) | Control.full | packet.bytes.length);
    return "ack";
  }

  private get(register: number): number {
    return this.registers.get(register) ?? 0;
  }

  private raise(register: number, bits: number): void {
    this.registers.set(register, this.get(register) | bits);
    this.updateInterrupt();
  }

  private updateInterrupt(): void {
    const status = this.get(Register.sieStatus);
    const causes =
      (this.get(Register.bufferStatus) ? Interrupt.buffers : 0) |
      (status & Status.busReset ? Interrupt.busReset : 0) |
      (status & Status.setup ? Interrupt.setup : 0) |
      (this.frameUnread ? Interrupt.startOfFrame : 0);
    const pending = causes & this.get(Register.interruptEnable);
    this.registers.set(Register.interruptStatus, pending);
    this.rp2040.setInterrupt(USB_IRQ, pending !== 0);
  }

  // A slot is twice the endpoint's number, plus one for OUT.
  private control(slot: number): number {
    return this.rp2040.usbDPRAMView.getUint32(BUFFER_CONTROLS + 4 * slot, true);
  }

  private bufferOffset(slot: number): number {
    if (slot < 2) {
      assert(this.get(Register.sieControl) & EP0_INTERRUPTS, "endpoint 0 raises no interrupt");
      return EP0_BUFFER;
    }
    const setUp = this.rp2040.usbDPRAMView.getUint32(4 * slot, true);
    assert.equal(setUp >>> 28, ENDPOINT_ENABLED_WITH_INTERRUPTS, "an endpoint is armed but not enabled");
    const offset = setUp & 0xffff;
    assert(offset % 64 === 0 && offset >= FIRST_FREE_BUFFER, "a buffer is out of place");
    return offset;
  }

  private refusal(address: number, slot: number): Refusal | undefined {
    if (address !== this.get(Register.address)) {
      return "silence";
    }
    const control = this.control(slot);
    const mayStall = slot >= 2 || (this.get(Register.stallArm) >> slot) & 1;
    if (control & Control.stall && mayStall) {
      return "stall";
    }
    return control & Control.available ? undefined : "nak";
  }

  private finish(slot: number, control: number): void {
    const value = control & ~Control.available;
    this.rp2040.usbDPRAMView.setUint32(BUFFER_CONTROLS + 4 * slot, value, true);
    this.lastWrites.delete(slot);
    this.raise(Register.bufferStatus, 1 << slot);
  }

  private checkRamWrite(offset: number, value: number): void {
    if (offset < BUFFER_CONTROLS || offset >= EP0_BUFFER) {
      return;
    }
    const slot = (offset - BUFFER_CONTROLS) / 4;
    const last = this.lastWrites.get(slot);
    const cycle = this.rp2040.core.cycles;
    this.lastWrites.set(slot, { value, cycle });
    const takesBack = value === 0 || value === Control.stall;
    assert(takesBack || !((last?.value ?? 0) & Control.available), "an armed buffer was armed again");
    if (!(value & Control.available)) {
      return;
    }
    assert(
      last?.value === (value & ~Control.available) && cycle - last.cycle >= AVAILABLE_DELAY_CYCLES,
      "AVAILABLE must be set on its own, 12 cycles after the rest",
    );
    const intoFrame = this.chip.now - this.frameBegan;
    const isBulkIn = slot >= 2 && slot % 2 === 0;
    assert(!isBulkIn || intoFrame < UNSAFE_FROM || intoFrame > 1e-3, "bulk IN was armed late in a frame");
  }

  private checkReadyToAttach(): void {
    assert.equal(this.rp2040.pllUsb.frequency, 48e6, "the USB clock");
    assert.equal(this.get(Register.mainControl), 1, "the controller must be on, as a device");
    assert.equal(this.get(Register.muxing), 0b1001, "the PHY must be selected");
    assert.equal(this.get(Register.power), 0b1100, "VBUS detection must be forced");
    assert.notEqual(this.get(Register.interruptEnable), 0, "the pull-up must come last");
    assert(!this.rp2040.usbDPRAM.includes(0xa5), "the controller's RAM must be cleared");
  }
}
