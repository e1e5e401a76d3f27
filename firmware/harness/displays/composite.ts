// The voltage that four resistors make in a television's 75-ohm input.
import type { Trace } from "../chip/trace.js";

export const SUBCARRIER_HZ = 315e6 / 88;
/** The waveform's samples in a cycle of the nominal subcarrier. */
export const CYCLE = 16;
export const SAMPLE_HZ = CYCLE * SUBCARRIER_HZ;

const FIRST_PIN = 12;
const RESISTOR_OHMS = [2200, 1200, 560, 270];
const PIN_OHMS = 20;
const LOAD_OHMS = 75;
const SUPPLY_VOLTS = 3.3;

function voltsOf(code: number): number {
  const siemens = RESISTOR_OHMS.map((ohms) => 1 / (ohms + PIN_OHMS));
  const total = siemens.reduce((sum, each) => sum + each, 1 / LOAD_OHMS);
  const high = siemens.reduce((sum, each, bit) => sum + ((code >> bit) & 1) * each, 0);
  return (SUPPLY_VOLTS * high) / total;
}

export class Waveform {
  /** The running sum of the samples, which makes any average cheap. */
  private readonly sums: Float64Array;

  constructor(readonly samples: Float64Array) {
    this.sums = new Float64Array(samples.length + 1);
    for (let i = 0; i < samples.length; i++) {
      this.sums[i + 1] = this.sums[i] + samples[i];
    }
  }

  /** Each sample is the mean voltage over its own time. */
  static of(trace: Trace): Waveform {
    const volts = Array.from({ length: 16 }, (_, code) => voltsOf(code));
    const samples = new Float64Array(Math.floor(trace.seconds * SAMPLE_HZ));
    trace.visitSpans(({ start, end, pins }) => {
      const [from, until] = [(start - trace.start) * SAMPLE_HZ, (end - trace.start) * SAMPLE_HZ];
      for (let i = Math.floor(from); i < until && i < samples.length; i++) {
        samples[i] += volts[(pins >> FIRST_PIN) & 15] * (Math.min(until, i + 1) - Math.max(from, i));
      }
    });
    return new Waveform(samples);
  }

  /** The mean of so many samples around one. */
  mean(centre: number, count: number): number {
    const first = Math.round(centre - count / 2);
    return (this.sums[first + count] - this.sums[first]) / count;
  }

  /** Averages over a cycle of the subcarrier, which removes it. */
  withoutSubcarrier(): Waveform {
    return new Waveform(this.samples.map((_, i) => this.mean(i, CYCLE) || 0));
  }

  /** Multiplies by the nominal subcarrier, that many cycles advanced. */
  mixed(cycles: number): Waveform {
    const carrier = Array.from({ length: CYCLE }, (_, i) => 2 * Math.sin(2 * Math.PI * (i / CYCLE + cycles)));
    return new Waveform(this.samples.map((volts, i) => volts * carrier[i % CYCLE]));
  }
}
