// A USB host that fails on anything a real one might only sometimes tolerate.
import assert from "node:assert/strict";
import type { Chip } from "../chip/chip.js";
import { type Packet, type Refusal, UsbController } from "./controller.js";

export const PACKET_BYTES = 64;
export const IN = 0x80;

// A full-speed frame has room for 19 packets. Reads and writes take turns, so
// about 0.6 MB/s reaches the device, as it does with one buffer on real hardware.
const SLOTS_PER_FRAME = 19;
const SLOT_SECONDS = 1e-3 / SLOTS_PER_FRAME;
const CONTROL_TIMEOUT = 0.05;

export interface Request {
  type: number;
  request: number;
  value?: number;
  index?: number;
  /** How many bytes to read. */
  length?: number;
  /** What to write. */
  data?: Uint8Array;
}

interface Pipe {
  endpoint: number;
  data1: boolean;
  stalled: boolean;
}

export class UsbHost {
  readonly controller: UsbController;
  address = 0;
  /** Clear it to play a program that has stopped reading. */
  reading = true;
  onData: (bytes: Uint8Array) => void = () => {};

  private pipes: { in: Pipe; out: Pipe } | undefined;
  private readonly unsent: Uint8Array[] = [];
  /** A driver hands over what it has read only when a short packet ends the transfer. */
  private readonly transfer: Uint8Array[] = [];

  constructor(private readonly chip: Chip) {
    this.controller = new UsbController(chip);
    let slot = 0;
    const alarm = chip.clock.createAlarm(() => {
      alarm.schedule(SLOT_SECONDS * 1e9);
      this.useSlot(slot++ % SLOTS_PER_FRAME);
    });
    alarm.schedule(0);
  }

  get idle(): boolean {
    return this.unsent.length === 0;
  }

  resetBus(): void {
    this.pipes = undefined;
    this.address = 0;
    this.controller.resetBus();
    this.chip.run(1e-3);
  }

  /** Starts to use a pair of bulk endpoints, from DATA0. */
  openPipes(inEndpoint: number, outEndpoint: number): void {
    const pipe = (endpoint: number) => ({ endpoint, data1: false, stalled: false });
    this.pipes = { in: pipe(inEndpoint & ~IN), out: pipe(outEndpoint) };
  }

  /** Stops using the bulk endpoints, and says whether each had been stalled. */
  closePipes(): { inStalled: boolean; outStalled: boolean } {
    assert(this.pipes);
    const result = { inStalled: this.pipes.in.stalled, outStalled: this.pipes.out.stalled };
    this.pipes = undefined;
    return result;
  }

  /** Queues a bulk transfer. One that fills its last packet ends with an empty one. */
  write(bytes: Uint8Array): void {
    for (let start = 0; start <= bytes.length; start += PACKET_BYTES) {
      this.unsent.push(bytes.subarray(start, start + PACKET_BYTES));
    }
  }

  /** Sends only the SETUP packet of a control transfer. */
  begin({ type, request, value = 0, index = 0, data, length = data?.length ?? 0 }: Request): void {
    const setup = Buffer.from([type, request, 0, 0, 0, 0, 0, 0]);
    setup.writeUInt16LE(value, 2);
    setup.writeUInt16LE(index, 4);
    setup.writeUInt16LE(length, 6);
    assert.equal(this.controller.setup(this.address, setup), "ack", `no device at address ${this.address}`);
    this.chip.run(SLOT_SECONDS);
  }

  /** A whole control transfer. */
  control(request: Request): Buffer | "stall" {
    this.begin(request);
    if (request.type & IN && request.length) {
      const data = this.readData(request.length);
      return data === "stall" || this.writeControl(new Uint8Array()) === "stall" ? "stall" : data;
    }
    if (request.data && this.writeControl(request.data) === "stall") {
      return "stall";
    }
    return this.readData(0);
  }

  /** A control transfer that must succeed. */
  ask(request: Request): Buffer {
    const reply = this.control(request);
    assert(reply !== "stall", `stalled: ${JSON.stringify(request)}`);
    return reply;
  }

  private readData(length: number): Buffer | "stall" {
    let data = Buffer.alloc(0);
    for (let data1 = true; ; data1 = !data1) {
      const packet = this.persist(() => this.controller.read(this.address, 0));
      if (packet === "stall") {
        return packet;
      }
      assert.equal(packet.data1, data1, "wrong data toggle on IN 0");
      assert(packet.bytes.length <= PACKET_BYTES, "a packet is too long");
      data = Buffer.concat([data, packet.bytes]);
      assert(data.length <= length, "the device sent more than was asked for");
      if (data.length === length || packet.bytes.length < PACKET_BYTES) {
        return data;
      }
    }
  }

  private writeControl(bytes: Uint8Array): "ack" | "stall" {
    return this.persist(() => this.controller.write(this.address, 0, { bytes, data1: true }));
  }

  private persist<T extends Packet | "ack">(transaction: () => T | Refusal): T | "stall" {
    const deadline = this.chip.now + CONTROL_TIMEOUT;
    for (;;) {
      const result = transaction();
      this.chip.run(SLOT_SECONDS);
      assert(result !== "silence", "the device changed its address in mid-transfer");
      if (result !== "nak") {
        return result;
      }
      assert(this.chip.now < deadline, "a control transfer timed out");
    }
  }

  private useSlot(slot: number): void {
    if (slot === 0) {
      this.controller.startFrame();
    } else if (this.pipes && slot % 2 === 1) {
      this.writeBulk(this.pipes.out);
    } else if (this.pipes && this.reading) {
      this.readBulk(this.pipes.in);
    }
  }

  private writeBulk(pipe: Pipe): void {
    if (this.idle) {
      return;
    }
    const result = this.controller.write(this.address, pipe.endpoint, {
      bytes: this.unsent[0],
      data1: pipe.data1,
    });
    pipe.stalled ||= result === "stall";
    if (result === "ack") {
      this.unsent.shift();
      pipe.data1 = !pipe.data1;
    }
  }

  private readBulk(pipe: Pipe): void {
    const packet = this.controller.read(this.address, pipe.endpoint);
    if (typeof packet === "string") {
      pipe.stalled ||= packet === "stall";
      return;
    }
    assert.equal(packet.data1, pipe.data1, `wrong data toggle on IN ${pipe.endpoint}`);
    pipe.data1 = !pipe.data1;
    this.transfer.push(packet.bytes);
    if (packet.bytes.length < PACKET_BYTES) {
      this.onData(Buffer.concat(this.transfer.splice(0)));
    }
  }
}
