// A plain television: a sync separator, a notch for luma, and a colour decoder
// that locks to each line's burst. It fails on a signal outside the standard.
import assert from "node:assert/strict";
import type { Trace } from "../chip/trace.js";
import { CYCLE, SAMPLE_HZ, SUBCARRIER_HZ, Waveform } from "./composite.js";
import { assertNear, mean } from "./measure.js";
import { Picture } from "./picture.js";

const MICROSECOND = SAMPLE_HZ / 1e6; // in samples
const Microseconds = {
  line: 63.556,
  sync: 4.7,
  equalising: 2.3,
  broad: 27.1,
  burst: 6.56,
  porch: 8.6,
  picture: 13.41,
};
const Volts = { slice: 0.143, blank: 0.286, burst: 0.286, black: 0.363, white: 1 };
const LINES = 262;
const VERTICAL_PULSES = "eeeeeebbbbbbeeeeee";
const VERTICAL_LINES = VERTICAL_PULSES.length / 2;
const FIRST_PICTURE_LINE = 21;

interface Pulse {
  start: number; // samples
  microseconds: number;
}

export interface NtscField {
  picture: Picture;
  lineMicroseconds: number;
  syncMicroseconds: number;
  blankVolts: number;
  /** Peak to peak; near zero in a monochrome signal. */
  burstVolts: number;
  /** Only in a colour signal. */
  subcarrierHz?: number;
}

function findPulses(luma: Waveform): Pulse[] {
  const pulses = [];
  const { samples } = luma;
  const crossing = (i: number) => i - (samples[i] - Volts.slice) / (samples[i] - samples[i - 1]);
  let start: number | undefined;
  for (let i = CYCLE; i < samples.length - CYCLE; i++) {
    if (samples[i] < Volts.slice && samples[i - 1] >= Volts.slice) {
      start = crossing(i);
    } else if (samples[i] >= Volts.slice && samples[i - 1] < Volts.slice && start !== undefined) {
      pulses.push({ start, microseconds: (crossing(i) - start) / MICROSECOND });
    }
  }
  return pulses;
}

/** Names a pulse by its width: horizontal, equalising or broad. */
function kindOf({ microseconds }: Pulse): string {
  if (microseconds > 15) {
    assertNear(microseconds, Microseconds.broad, 0.2, "a broad pulse's width");
    return "b";
  }
  if (microseconds < 3) {
    assertNear(microseconds, Microseconds.equalising, 0.1, "an equalising pulse's width");
    return "e";
  }
  assertNear(microseconds, Microseconds.sync, 0.1, "the horizontal sync width");
  return "h";
}

class Television {
  readonly luma: Waveform;
  private readonly inPhase: Waveform;
  private readonly quadrature: Waveform;

  constructor(trace: Trace) {
    const signal = Waveform.of(trace);
    this.luma = signal.withoutSubcarrier();
    this.inPhase = signal.mixed(0).withoutSubcarrier();
    this.quadrature = signal.mixed(1 / 4).withoutSubcarrier();
  }

  /** `pulses` runs from a field's first equalising pulse to the next field's. */
  field(pulses: Pulse[]): NtscField {
    const line = (pulses[pulses.length - 1].start - pulses[0].start) / LINES;
    assertNear(line / MICROSECOND, Microseconds.line, 0.003 * Microseconds.line, "a line's length");
    for (const [index, pulse] of pulses.entries()) {
      const lines = index < VERTICAL_PULSES.length ? index / 2 : index - VERTICAL_LINES;
      assertNear((pulse.start - pulses[0].start - lines * line) / MICROSECOND, 0, 0.02, "a pulse's lateness");
    }
    const syncs = pulses.slice(VERTICAL_PULSES.length, -1);
    const level = (at: number) => mean(syncs.map(({ start }) => this.luma.mean(start + at * MICROSECOND, 1)));
    assertNear(level(Microseconds.sync / 2), 0, 0.001, "the sync level");
    assertNear(level(Microseconds.porch), Volts.blank, 0.015, "the back porch's level");
    assertNear(level(-1), Volts.blank, 0.015, "the front porch's level");
    return {
      picture: this.picture(syncs.slice(FIRST_PICTURE_LINE - VERTICAL_LINES)),
      lineMicroseconds: line / MICROSECOND,
      syncMicroseconds: mean(syncs.map((pulse) => pulse.microseconds)),
      blankVolts: level(Microseconds.porch),
      ...this.measureBurst(syncs),
    };
  }

  private chroma(centre: number, cycles: number): { volts: number; angle: number } {
    const [i, q] = [this.inPhase.mean(centre, cycles * CYCLE), this.quadrature.mean(centre, cycles * CYCLE)];
    return { volts: Math.hypot(i, q), angle: Math.atan2(q, i) };
  }

  private burst(sync: Pulse) {
    const burst = this.chroma(sync.start + Microseconds.burst * MICROSECOND, 7);
    return { ...burst, present: burst.volts > Volts.burst / 8 };
  }

  /** The subcarrier's error shows as a drift of the burst's phase from line to line. */
  private measureBurst(syncs: Pulse[]): { burstVolts: number; subcarrierHz?: number } {
    const bursts = syncs.map((sync) => this.burst(sync));
    const burstVolts = 2 * mean(bursts.map((burst) => burst.volts));
    if (!bursts.some((burst) => burst.present)) {
      return { burstVolts };
    }
    let turns = 0;
    for (const [index, burst] of bursts.entries()) {
      assertNear(2 * burst.volts, Volts.burst, 0.1 * Volts.burst, "the burst's height");
      const step = (burst.angle - bursts[Math.max(index - 1, 0)].angle) / (2 * Math.PI);
      assertNear(step - Math.round(step), 0, 0.01, "the burst's jump in phase");
      turns += step - Math.round(step);
    }
    const seconds = (syncs[syncs.length - 1].start - syncs[0].start) / SAMPLE_HZ;
    const subcarrierHz = SUBCARRIER_HZ + turns / seconds;
    assertNear(subcarrierHz, SUBCARRIER_HZ, 50e-6 * SUBCARRIER_HZ, "the subcarrier");
    return { burstVolts, subcarrierHz };
  }

  private picture(syncs: Pulse[]): Picture {
    const bursts = syncs.map((sync) => this.burst(sync));
    const perVolt = 255 / (Volts.white - Volts.black);
    return Picture.paint(320, 240, (x, row) => {
      const centre = syncs[row].start + Microseconds.picture * MICROSECOND + ((x + 0.5) * CYCLE) / 2;
      const y = (this.luma.mean(centre, 1) - Volts.black) * perVolt;
      const chroma = this.chroma(centre, 1);
      const saturation = bursts[row].present ? chroma.volts * perVolt : 0;
      const hue = chroma.angle - bursts[row].angle + Math.PI; // the burst points along -U
      const [u, v] = [saturation * Math.cos(hue), saturation * Math.sin(hue)];
      return [y + 1.14 * v, y - 0.395 * u - 0.581 * v, y + 2.032 * u];
    });
  }
}

/** Returns every whole field in the trace. */
export function watchNtsc(trace: Trace): NtscField[] {
  const television = new Television(trace);
  const pulses = findPulses(television.luma);
  const kinds = pulses.map(kindOf).join("");
  const starts = [...kinds.matchAll(/(?<=h)e/g)].map((match) => match.index);
  return starts.slice(1).map((next, index) => {
    const wanted = VERTICAL_PULSES + "h".repeat(LINES - VERTICAL_LINES);
    assert.equal(kinds.slice(starts[index], next), wanted, "the pulses of a field");
    return television.field(pulses.slice(starts[index], next + 1));
  });
}
