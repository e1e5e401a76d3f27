import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench } from "../bench.js";
import { type Board, HUB75, NTSC, VGA } from "../boards.js";
import { assertNear } from "../displays/measure.js";
import { type Controls, packet, Request } from "../host/link.js";

const Button = { up: 1, down: 2, left: 4, right: 8, a: 16, b: 32, start: 64, select: 128 };

/** Returns the reports of some time. */
function listen(bench: Bench, seconds: number): Controls[] {
  const before = bench.replies.controls.length;
  bench.send(packet(Request.ping));
  bench.chip.run(seconds);
  return bench.replies.controls.slice(before);
}

function setVolts(bench: Bench, volts: number): void {
  bench.chip.rp2040.adc.channelValues[bench.board.swingPin - 26] = Math.round((volts / 3.3) * 4095);
}

/** Wires an MMA8452Q, which reads 1024 for one g once it has been woken. */
function wireTiltSensor({ chip, board }: Bench, x: number, y: number): void {
  const bus = chip.rp2040.i2c[(board.tiltSdaPin >> 1) % 2];
  const registers = Buffer.alloc(256);
  registers[0x0d] = 0x2a;
  let pointer = 0;
  let pointed = false;
  bus.onConnect = (address) => {
    pointed = false;
    bus.completeConnect(address === 0x1d);
  };
  bus.onWriteByte = (value) => {
    if (!pointed) {
      [pointer, pointed] = [value, true];
    } else if (pointer === 0x2a && value & 1) {
      registers.writeInt16BE(x * 16, 1);
      registers.writeInt16BE(y * 16, 3);
    }
    bus.completeWrite(true);
  };
  bus.onReadByte = () => bus.completeRead(registers[pointer++]);
}

/** The wires that a three-button Sega pad grounds. */
function segaPad(board: Board, held: Set<string>): (outputs: number) => number {
  return (outputs) => {
    const wires =
      (outputs >> (board.padSelectPin ?? 0)) & 1
        ? ["up", "down", "left", "right", "b", "c"]
        : ["up", "down", "ground", "ground", "a", "start"];
    return wires.reduce(
      (low, wire, i) => (wire === "ground" || held.has(wire) ? low | (1 << board.buttonPins[i]) : low),
      0,
    );
  };
}

for (const board of [VGA, NTSC, HUB75]) {
  test(`${board.name} reports nothing unwired, then each button, a swing and a tilt`, () => {
    const bench = new Bench(board);
    const unwired = listen(bench, 0.06);
    assert(unwired.length > 0);
    for (const report of unwired) {
      assert.deepEqual(report, { buttons: 0, swing: 0, tiltX: 0, tiltY: 0 });
    }

    setVolts(bench, 1.5);
    wireTiltSensor(bench, -256, 700);
    for (const [bit, pin] of board.buttonPins.entries()) {
      bench.chip.pads.grounded = () => 1 << pin;
      assert.equal(listen(bench, 0.016).at(-1)?.buttons, 1 << bit, `the button on GP${pin}`);
    }
    const atRest = bench.replies.controls.at(-1);
    assert.deepEqual([atRest?.swing, atRest?.tiltX, atRest?.tiltY], [0, 127, -63]);

    // A hit lasts a millisecond, which is less than the time between two reports.
    setVolts(bench, 1.5 + 1.15 / 2);
    const reports = listen(bench, 0.001);
    setVolts(bench, 1.5);
    reports.push(...listen(bench, 0.012));
    assertNear(Math.max(...reports.map((report) => report.swing)), 128, 8, "half a full swing");
    assert.equal(reports.at(-1)?.swing, 0);
  });
}

test("a Sega pad is recognised and read", () => {
  const bench = new Bench(NTSC);
  for (const [held, buttons] of [
    [["up", "left"], Button.up | Button.left],
    [["a", "right"], Button.a | Button.right],
    [["b", "down"], Button.b | Button.down],
    [["c", "start"], Button.select | Button.start],
    [[], 0],
  ] as const) {
    bench.chip.pads.grounded = segaPad(NTSC, new Set(held));
    assert.equal(listen(bench, 0.016).at(-1)?.buttons, buttons, held.join(" and "));
  }
});
