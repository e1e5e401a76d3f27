// Parts of the chip and board that rp2040js leaves out.
import assert from "node:assert/strict";
import { BasePeripheral, type RP2040 } from "rp2040js";

/** The core's voltage regulator. */
export class Regulator extends BasePeripheral {
  private control = 0xb1;

  get millivolts(): number {
    return 550 + 50 * ((this.control >> 4) & 0xf);
  }

  override readUint32(): number {
    return this.control;
  }

  override writeUint32(_offset: number, value: number): void {
    this.control = value;
  }
}

const SSI = { control: 0x00, enable: 0x08, divider: 0x14, data: 0x60 };
const EIGHT_BIT_FRAMES = 7 << 16;
const READ_UNIQUE_ID = 0x4b;

/** The flash interface, with a chip behind it that knows only its unique ID. */
export class FlashInterface extends BasePeripheral {
  private readonly registers = new Map<number, number>();
  private readonly received: number[] = [];
  private answer: number[] = [];

  constructor(
    rp2040: RP2040,
    private readonly uniqueId: number[],
  ) {
    super(rp2040, "SSI");
  }

  override readUint32(offset: number): number {
    return (offset === SSI.data ? this.received.shift() : this.registers.get(offset)) ?? 0;
  }

  override writeUint32(offset: number, value: number): void {
    const enabled = this.registers.get(SSI.enable);
    if (offset !== SSI.data) {
      assert(!enabled || offset === SSI.enable, "the flash interface ignores settings while it is enabled");
      this.registers.set(offset, value);
      return;
    }
    assert(
      enabled && this.registers.get(SSI.control) === EIGHT_BIT_FRAMES,
      "a flash command needs byte mode",
    );
    if (value === READ_UNIQUE_ID) {
      this.answer = [0xff, 0xff, 0xff, 0xff, 0xff, ...this.uniqueId];
    }
    this.received.push(this.answer.shift() ?? 0xff);
  }
}
