import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Board } from "./boards.js";
import { Chip } from "./chip/chip.js";
import type { Trace } from "./chip/trace.js";
import { Panel } from "./displays/hub75.js";
import { watchNtsc } from "./displays/ntsc.js";
import type { Picture } from "./displays/picture.js";
import { fiveBits, watchVga } from "./displays/vga.js";
import { encode, type Indexed, type Settings } from "./host/footage.js";
import { countPackets, HELLO, Replies } from "./host/link.js";
import { paths } from "./paths.js";
import { enumerate, type UsbDevice } from "./usb/enumerate.js";
import { UsbHost } from "./usb/host.js";

export const FRAME_SECONDS = 1 / 60;

export function shippedImage(board: Board): Buffer {
  return readFileSync(path.join(paths.shipped, `${board.name}.uf2`));
}

/** A board on the workbench, plugged into a host and a display. */
export class Bench {
  readonly usb: UsbHost;
  readonly device: UsbDevice;
  readonly replies = new Replies();
  /** The longest that one refresh of the display takes. */
  readonly refreshSeconds: number;

  constructor(
    readonly board: Board,
    readonly chip = new Chip(shippedImage(board)),
  ) {
    this.refreshSeconds = board.kind === "hub75" ? 1 / 400 : FRAME_SECONDS;
    this.usb = new UsbHost(chip);
    this.usb.onData = (bytes) => this.replies.hear(bytes);
    chip.runUntil("the USB pull-up", () => this.usb.controller.attached);
    chip.rules.checkScanOut();
    chip.forbidFlash();
    this.device = enumerate(this.usb);
  }

  /** Sends packets, and waits until each is acknowledged. Returns whether all were in step. */
  send(stream: Buffer): boolean {
    const { acks } = this.replies;
    const wanted = acks.length + countPackets(stream);
    this.usb.write(stream);
    this.chip.runUntil("acknowledgements", () => acks.length >= wanted);
    return acks[wanted - 1].inStep;
  }

  /** Starts a connection with this picture, and waits until it is on the display. */
  show(picture: Indexed, settings: Settings = {}): void {
    this.usb.write(HELLO);
    assert(this.send(encode([picture], settings)[0]), "the device refused a picture");
    this.settle();
  }

  /** Waits for an acknowledged picture to reach the pins. */
  settle(): void {
    this.chip.run(FRAME_SECONDS / 2 + this.refreshSeconds / 2);
  }

  /** Records the pins for long enough to hold one whole refresh. */
  record(): Trace {
    return this.chip.record(() => this.chip.run(2.1 * this.refreshSeconds));
  }

  /** Every whole picture that the board's display makes of a trace. */
  picturesIn(trace: Trace): Picture[] {
    const { kind } = this.board;
    const seen =
      kind === "vga"
        ? watchVga(trace)
        : kind === "ntsc"
          ? watchNtsc(trace)
          : new Panel(this.board).watch(trace);
    return seen.map(({ picture }) => picture);
  }

  /** What the display shows now. */
  look(): Picture {
    const picture = this.picturesIn(this.record()).at(-1);
    assert(picture, "the display found no picture");
    return picture;
  }

  /** Whether what was seen is that picture: exactly, or as nearly as composite video allows. */
  matches(seen: Picture, sent: Picture): boolean {
    const { kind } = this.board;
    return seen.distance(kind === "vga" ? sent.map(fiveBits) : sent) <= (kind === "ntsc" ? 20 : 0);
  }
}
