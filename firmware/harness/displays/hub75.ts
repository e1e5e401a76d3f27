// A HUB75 panel: shift registers, latches and a row decoder. It adds up how long
// each LED is lit, and fails on timing that would make a real one ghost or misread.
import assert from "node:assert/strict";
import type { Span, Trace } from "../chip/trace.js";
import { Picture } from "./picture.js";

const DATA = 0x3f;
const ADDRESS_PIN = 6;
const CLOCK = 1 << 11;
const LATCH = 1 << 12;
const DARK = 1 << 13;

const Nanoseconds = { clockPeriod: 50, dataSetUp: 20, darkBeforeChange: 100, darkAfterChange: 250 };
const FM6126A_CONTROL = 12;
const FM6126A_OUTPUTS_ON = 0x0040;

export interface PanelType {
  width: number;
  height: number;
  fm6126a?: boolean;
  invertedLatch?: boolean;
}

export interface Refresh {
  /** Each LED's time lit, as a share of the first row's. */
  picture: Picture;
  /** Seconds lit, for each channel of each LED. */
  light: Float64Array;
  /** Seconds enabled, for each row address. */
  rowSeconds: number[];
  hertz: number;
}

export class Panel {
  /** The FM6126A's registers, by the latch clocks that choose them. */
  readonly registers = new Map<number, number>();
  /** The longest that the outputs have been on at a stretch, in seconds. */
  longestLit = 0;

  /** The newest column is last. A panel powers up with anything in it. */
  private readonly shifted: number[];
  private latched: number[];
  private pins: number | undefined;
  private latchClocks = 0;
  private litSeconds = 0;
  private readonly when = { clocked: -1, dataChanged: -1, darkened: -1, rowChanged: -1 };
  private current: { start: number; light: Float64Array; rowSeconds: number[] } | undefined;
  private refreshes: Refresh[] = [];

  constructor(private readonly type: PanelType) {
    this.shifted = new Array(type.width).fill(DATA);
    this.latched = [...this.shifted];
  }

  /** Whether any LED would light if OE fell. */
  get holdsLight(): boolean {
    return this.latched.some((column) => column !== 0);
  }

  /** Returns every whole refresh in the trace. */
  watch(trace: Trace): Refresh[] {
    this.pins = this.current = undefined;
    this.refreshes = [];
    trace.visitSpans((span) => this.follow(span));
    return this.refreshes;
  }

  private addressOf(pins: number): number {
    return (pins >> ADDRESS_PIN) & (this.type.height / 2 - 1);
  }

  private follow({ start, end, pins: levels }: Span): void {
    const pins = this.type.invertedLatch ? levels ^ LATCH : levels;
    const before = this.pins ?? pins;
    this.pins = pins;
    this.checkTiming(before, pins, start);
    if (pins & ~before & CLOCK) {
      this.shifted.shift();
      this.shifted.push(pins & DATA);
      this.latchClocks += pins & LATCH ? 1 : 0;
    }
    if (before & ~pins & LATCH) {
      this.latch();
    }
    if (this.addressOf(pins) === 0 && this.addressOf(before) !== 0) {
      this.beginRefresh(start);
    }
    if (!(pins & DARK)) {
      this.litSeconds += end - start;
      this.longestLit = Math.max(this.longestLit, this.litSeconds);
    } else if (this.litSeconds > 0) {
      this.addLight(this.addressOf(before), this.litSeconds);
      this.litSeconds = 0;
    }
  }

  private checkTiming(before: number, pins: number, now: number): void {
    const { when } = this;
    const changed = pins ^ before;
    const require = (since: number, nanoseconds: number, fault: string) =>
      assert(now - since >= nanoseconds * 1e-9, fault);
    if (changed & DATA) {
      when.dataChanged = now;
    }
    if (changed & pins & CLOCK) {
      require(when.clocked, Nanoseconds.clockPeriod, "the shift clock is too fast");
      require(when.dataChanged, Nanoseconds.dataSetUp, "data changed too close to the clock");
      when.clocked = now;
    }
    if (changed & pins & DARK) {
      when.darkened = now;
    }
    if (this.addressOf(changed) !== 0 || changed & LATCH) {
      assert(pins & DARK, "the row changed while lit");
      require(when.darkened, Nanoseconds.darkBeforeChange, "the row changed too soon after its light");
    }
    if (this.addressOf(changed) !== 0) {
      when.rowChanged = now;
    }
    if (changed & before & DARK) {
      require(when.rowChanged, Nanoseconds.darkAfterChange, "the new row was lit too soon");
    }
  }

  private latch(): void {
    if (this.latchClocks === 0) {
      this.latched = [...this.shifted];
    } else {
      // Every driver on every data line must have been given the same word.
      const word = this.shifted.slice(0, 16).reduce((bits, column) => (bits << 1) | (column & 1), 0);
      const wanted = this.shifted.map((_, x) => ((word << (x % 16)) & 0x8000 ? DATA : 0));
      assert.deepEqual(this.shifted, wanted, "the drivers' registers differ");
      this.registers.set(this.latchClocks, word);
    }
    this.latchClocks = 0;
  }

  private addLight(address: number, seconds: number): void {
    if (this.current === undefined) {
      return;
    }
    this.current.rowSeconds[address] += seconds;
    const { width, height, fm6126a } = this.type;
    if (fm6126a && this.registers.get(FM6126A_CONTROL) !== FM6126A_OUTPUTS_ON) {
      return;
    }
    for (const [x, column] of this.latched.entries()) {
      for (let line = 0; line < 6; line++) {
        const y = line < 3 ? address : address + height / 2;
        this.current.light[3 * (y * width + x) + (line % 3)] += ((column >> line) & 1) * seconds;
      }
    }
  }

  private beginRefresh(now: number): void {
    const { width, height } = this.type;
    if (this.current !== undefined) {
      const { start, light, rowSeconds } = this.current;
      const rgb = Uint8ClampedArray.from(light, (seconds) => (255 * seconds) / rowSeconds[0]);
      const picture = new Picture(width, height, rgb);
      this.refreshes.push({ picture, light, rowSeconds, hertz: 1 / (now - start) });
    }
    const light = new Float64Array(3 * width * height);
    this.current = { start: now, light, rowSeconds: new Array(height / 2).fill(0) };
  }
}
