import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench } from "../bench.js";
import { HUB75, LARGEST_PANEL, PANELS } from "../boards.js";
import { Panel, type PanelType, type Refresh } from "../displays/hub75.js";
import { assertNear } from "../displays/measure.js";
import { Flag, Indexed, type Settings } from "../host/footage.js";
import { noise, paletteOf, plain } from "../host/patterns.js";
import { checkExactPicture, checkNoTearing } from "./checks.js";

// The virtual panel fails on any timing that would ghost.

/** Shows a picture on a panel that is watching from before the host speaks. */
function refreshOf(
  bench: Bench,
  picture: Indexed,
  settings: Settings,
  type: PanelType = picture.size,
): Refresh {
  const trace = bench.chip.record(() => {
    bench.show(picture, settings);
    bench.chip.run(2.1 * bench.refreshSeconds);
  });
  const refresh = new Panel(type).watch(trace).at(-1);
  assert(refresh, "the panel was never refreshed");
  return refresh;
}

for (const board of PANELS) {
  test(`${board.name} lights each LED for exactly its level, at 400 Hz or more`, (t) => {
    const bench = new Bench(board);
    checkExactPicture(bench);
    const [{ hertz, rowSeconds }] = new Panel(board).watch(bench.record());
    assert(hertz >= 400, `it refreshes at ${hertz} Hz`);
    assertNear(Math.min(...rowSeconds) / Math.max(...rowSeconds), 1, 1e-3, "the dimmest row");
    t.diagnostic(
      `${hertz.toFixed(0)} Hz, lit ${(100 * hertz * rowSeconds[0] * rowSeconds.length).toFixed(0)}%`,
    );
  });
}

test("one image drives another size when the host asks", () => {
  const picture = noise(LARGEST_PANEL, 2);
  const bench = new Bench(HUB75);
  bench.show(picture);
  assert.equal(new Panel(LARGEST_PANEL).watch(bench.record())[0].picture.distance(picture.picture), 0);
});

test("gamma is applied to eight bits or better", () => {
  const palette = paletteOf((i) => [4 * i, 4 * i + 1, 4 * i + 3]);
  const ramp = Indexed.paint(HUB75, palette, (x) => x);
  const { light, rowSeconds } = refreshOf(new Bench(HUB75), ramp, { gammaTenths: 22 });
  for (const [i, level] of palette.flat().entries()) {
    assertNear(light[i] / rowSeconds[0], (level / 255) ** 2.2, 0.5 / 255, `the light of level ${level}`);
  }
});

test("brightness scales the light, and starts at a quarter", () => {
  const bench = new Bench(HUB75);
  const atFirst = new Panel(HUB75).watch(bench.record())[0].rowSeconds[0];
  const [full, tenth] = [100, 10].map((brightness) => refreshOf(bench, plain(HUB75, 63), { brightness }));
  assertNear(atFirst / full.rowSeconds[0], 0.25, 0.005, "the light at first");
  assertNear(tenth.light[0] / full.light[0], 0.1, 0.005, "the light at 10%");
});

test("an FM6126A panel lights only once the host asks for its start-up", () => {
  const [picture, type] = [noise(HUB75, 3), { ...HUB75, fm6126a: true }];
  assert.equal(Math.max(...refreshOf(new Bench(HUB75), picture, {}, type).light), 0);
  const woken = refreshOf(new Bench(HUB75), picture, { flags: Flag.fm6126a }, type);
  assert.equal(woken.picture.distance(picture.picture), 0);
});

test("the latch can be inverted", () => {
  const [bench, picture] = [new Bench(HUB75), noise(HUB75, 4)];
  bench.show(picture, { flags: Flag.invertedLatch });
  const [refresh] = new Panel({ ...HUB75, invertedLatch: true }).watch(bench.record());
  assert.equal(refresh.picture.distance(picture.picture), 0);
});

test("a panel flips without tearing", () => checkNoTearing(new Bench(HUB75)));

test("a hang empties the panel before the watchdog restarts the board", () => {
  const [bench, panel] = [new Bench(HUB75), new Panel(HUB75)];
  const { chip } = bench;
  bench.show(plain(HUB75, 63));
  chip.hang();
  panel.watch(chip.record(() => chip.run(0.3)));
  assert(chip.wasReset, "the watchdog did not fire");
  assert(!panel.holdsLight, "a row would light during the reset");
  assert(panel.longestLit < 1e-3, "a row was left lit");
});
