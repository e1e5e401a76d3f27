/** A stretch of time in which the pins do not change. Times are in seconds. */
export interface Span {
  start: number;
  end: number;
  pins: number;
}

/** What a logic analyser on every output pin would record. */
export class Trace {
  private readonly times: number[] = [];
  private readonly states: number[] = [];

  get start(): number {
    return this.times[0];
  }

  get seconds(): number {
    return this.times[this.times.length - 1] - this.start;
  }

  add(time: number, pins: number): void {
    this.times.push(time);
    this.states.push(pins);
  }

  /** Calls `visit` for each span in turn. The span it is given is reused. */
  visitSpans(visit: (span: Readonly<Span>) => void): void {
    const span = { start: 0, end: 0, pins: 0 };
    for (let i = 1; i < this.times.length; i++) {
      span.start = this.times[i - 1];
      span.end = this.times[i];
      span.pins = this.states[i - 1];
      visit(span);
    }
  }

  /** The whole pulses in which a pin is low. */
  lowPulses(pin: number): { start: number; end: number }[] {
    const pulses = [];
    let start: number | undefined;
    for (let i = 1; i < this.times.length; i++) {
      const [was, is] = [(this.states[i - 1] >> pin) & 1, (this.states[i] >> pin) & 1];
      if (was > is) {
        start = this.times[i];
      } else if (was < is && start !== undefined) {
        pulses.push({ start, end: this.times[i] });
      }
    }
    return pulses;
  }

  /** Returns a function that reads the pins at a time. Times must not go backwards. */
  sampler(): (time: number) => number {
    let index = 0;
    return (time) => {
      while (index + 1 < this.times.length && this.times[index + 1] <= time) {
        index++;
      }
      return this.states[index];
    };
  }
}
