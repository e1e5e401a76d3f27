import type { RP2040 } from "rp2040js";
import { Trace } from "./trace.js";

const FUNCTION_SIO = 5;
const FUNCTION_PIO0 = 6;
const OVERRIDE_INVERT = 1;

/**
 * The pins as the outside world sees them: through the function select, output
 * enable and inversion of each. An output that nothing drives reads low.
 */
export class Pads {
  private fromPio = 0;
  private fromSio = 0;
  private inverted = 0;
  private pulledUp = 0;
  private outputs = 0;
  private trace: Trace | undefined;

  /** Returns the pins that the attached hardware grounds, given the outputs. */
  grounded: (outputs: number) => number = () => 0;

  constructor(private readonly rp2040: RP2040) {}

  /** Call after a write to any register that sets a pin up. */
  reconfigure(): void {
    this.fromPio = this.fromSio = this.inverted = this.pulledUp = 0;
    for (const pin of this.rp2040.gpio) {
      const bit = 1 << pin.index;
      this.fromPio |= pin.functionSelect === FUNCTION_PIO0 && !pin.outputDisable ? bit : 0;
      this.fromSio |= pin.functionSelect === FUNCTION_SIO && !pin.outputDisable ? bit : 0;
      this.inverted |= pin.outputOverride === OVERRIDE_INVERT ? bit : 0;
      this.pulledUp |= pin.pullupEnabled ? bit : 0;
    }
  }

  /** Call whenever an output may have changed. */
  update(time: number): void {
    const { pio, sio } = this.rp2040;
    const pioDrives = pio[0].pinDirections & this.fromPio;
    const sioDrives = sio.gpioOutputEnable & this.fromSio;
    const levels = (pio[0].pinValues & pioDrives) | (sio.gpioValue & sioDrives);
    const outputs = levels ^ (this.inverted & (pioDrives | sioDrives));
    if (outputs !== this.outputs) {
      this.outputs = outputs;
      this.trace?.add(time, outputs);
    }
  }

  /** Call before the inputs are read. One without a pull-up reads low, as if pressed. */
  settleInputs(): void {
    const high = this.pulledUp & ~this.grounded(this.outputs);
    for (const pin of this.rp2040.gpio) {
      if (pin.inputValue !== Boolean((high >> pin.index) & 1)) {
        pin.setInputValue(Boolean((high >> pin.index) & 1));
      }
    }
  }

  /** Records the outputs while `action` runs. */
  record(now: () => number, action: () => void): Trace {
    const trace = new Trace();
    this.trace = trace;
    trace.add(now(), this.outputs);
    action();
    trace.add(now(), this.outputs);
    this.trace = undefined;
    return trace;
  }
}
