import assert from "node:assert/strict";
import type { RPPIO, StateMachine } from "rp2040js";

const WITHOUT_DELAY = 0xe0ff;
const JUMP_WHILE_X = 0x40;
const JUMP_WHILE_Y = 0x80;

/**
 * Steps PIO state machines in simulated time. rp2040js on its own runs them from
 * a JavaScript timer, and ignores dividers and delays.
 */
export class PioTiming {
  /** For each machine, the system clock cycle of its next instruction. */
  private readonly due = [0, 0, 0, 0];
  private now = 0;

  constructor(
    private readonly pio: RPPIO,
    private readonly onStep: (cycle: number) => void,
  ) {
    pio.run = () => {};
  }

  runUntil(end: number): void {
    const { machines } = this.pio;
    for (;;) {
      let next: StateMachine | undefined;
      let soonest = end;
      for (let i = 0; i < machines.length; i++) {
        if (!machines[i].enabled) {
          continue;
        }
        if (machines[i].waiting) {
          // It sees the signal a cycle later, and spends that cycle finishing its wait.
          this.due[i] = Number.NEGATIVE_INFINITY;
        } else {
          this.due[i] = this.due[i] < this.now ? this.now + 2 : this.due[i];
          if (this.due[i] < soonest) {
            soonest = this.due[i];
            next = machines[i];
          }
        }
      }
      this.now = soonest;
      if (next === undefined) {
        return;
      }
      this.step(next);
    }
  }

  private step(machine: StateMachine): void {
    assert(machine.clockDivFrac === 0, "a fractional PIO divider would make the picture jitter");
    const turns = this.skipIdleLoop(machine);
    const before = machine.cycles;
    machine.step();
    this.due[machine.index] += turns * (machine.cycles - before) * machine.clockDivInt;
    this.onStep(this.now);
  }

  /** Moves a jump-to-itself on to its last turn, and returns how many it has in all. */
  private skipIdleLoop(machine: StateMachine): number {
    const jump = (this.pio.instructions[machine.pc] & WITHOUT_DELAY) - machine.pc;
    if (jump !== JUMP_WHILE_X && jump !== JUMP_WHILE_Y) {
      return 1;
    }
    const counter = jump === JUMP_WHILE_X ? "x" : "y";
    const turns = machine[counter] + 1;
    machine[counter] = 0;
    return turns;
  }
}
