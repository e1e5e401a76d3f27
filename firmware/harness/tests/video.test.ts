import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench } from "../bench.js";
import { NTSC, VGA } from "../boards.js";
import { SUBCARRIER_HZ } from "../displays/composite.js";
import { assertNear } from "../displays/measure.js";
import { watchNtsc } from "../displays/ntsc.js";
import { watchVga } from "../displays/vga.js";
import { Flag } from "../host/footage.js";
import { colourBars } from "../host/patterns.js";
import { checkExactPicture, checkNoTearing } from "./checks.js";

// The virtual monitor and television fail on any timing or level outside their standard.

test("VGA shows every pixel exactly, at 640x480 and 60 Hz", (t) => {
  const bench = new Bench(VGA);
  checkExactPicture(bench);
  t.diagnostic(`pixel clock ${(watchVga(bench.record())[0].pixelClockHz / 1e6).toFixed(3)} MHz`);
});

test("NTSC colour bars demodulate to their own colours", (t) => {
  const [bench, bars] = [new Bench(NTSC), colourBars(NTSC)];
  bench.show(bars);
  const [field] = watchNtsc(bench.record());
  const sent = bars.picture;
  let worst = 0;
  for (const y of [0, 1, 238, 239]) {
    for (let x = 20; x < NTSC.width; x += 40) {
      const errors = field.picture.at(x, y).map((value, channel) => Math.abs(value - sent.at(x, y)[channel]));
      worst = Math.max(worst, ...errors);
    }
  }
  assertNear(worst, 0, 16, "the worst error in a channel");
  assert(field.subcarrierHz, "there is no burst");
  const ppm = (field.subcarrierHz / SUBCARRIER_HZ - 1) * 1e6;
  t.diagnostic(`line ${field.lineMicroseconds.toFixed(3)} us, sync ${field.syncMicroseconds.toFixed(2)} us`);
  t.diagnostic(`subcarrier ${ppm.toFixed(1)} ppm off, burst ${field.burstVolts.toFixed(3)} V`);
  t.diagnostic(`blanking ${field.blankVolts.toFixed(3)} V, worst colour error ${worst} of 255`);
});

test("NTSC in monochrome has no burst, and the right greys", () => {
  const bench = new Bench(NTSC);
  bench.show(colourBars(NTSC), { flags: Flag.monochrome });
  const [field] = watchNtsc(bench.record());
  assert.equal(field.subcarrierHz, undefined);
  for (const [bar, luma] of [0, 0.299, 0.587, 0.886, 0.114, 0.413, 0.701, 1].entries()) {
    assertNear(field.picture.at(20 + 40 * bar, 100)[0], 191 * luma, 8, `the grey of bar ${bar}`);
  }
});

for (const board of [VGA, NTSC]) {
  test(`${board.name} flips without tearing`, () => checkNoTearing(new Bench(board)));
}
