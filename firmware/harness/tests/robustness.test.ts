import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench } from "../bench.js";
import { BOARDS, HUB75, VGA } from "../boards.js";
import { encode } from "../host/footage.js";
import { END, HELLO, packet, Request } from "../host/link.js";
import { colourBars, noise, randomBytes } from "../host/patterns.js";
import { checkExactPicture } from "./checks.js";

for (const board of BOARDS) {
  test(`${board.name} shows a test card until a host speaks`, () => {
    const bench = new Bench(board);
    bench.settle();
    const card = bench.look();
    assert(new Set(card.rgb).size >= 3 && Math.max(...new Set(card.rgb)) > 200, "there is no test card");
  });
}

test("it goes dark on goodbye, and back to its test card when the host falls silent", () => {
  const bench = new Bench(HUB75);
  const card = bench.look();
  bench.show(colourBars(HUB75));
  bench.send(packet(Request.goodbye));
  bench.settle();
  assert.equal(Math.max(...bench.look().rgb), 0);
  bench.show(colourBars(HUB75));
  bench.chip.run(2.02);
  assert.equal(bench.look().distance(card), 0);
});

test("a damaged picture is never shown", () => {
  const [bench, bars] = [new Bench(HUB75), colourBars(HUB75)];
  const [first, second] = encode([bars, noise(HUB75, 5)]);
  bench.send(first);
  second[second.length - 40] ^= 1;
  bench.usb.write(second);
  bench.chip.run(0.03);
  assert(bench.matches(bench.look(), bars.picture));
});

for (const board of [VGA, HUB75]) {
  test(`${board.name} outlives junk, and forged packets with good checksums`, () => {
    const [bench, next] = [new Bench(board), randomBytes(6)];
    const junk = (length: number) => Buffer.alloc(length).map(next);
    const start = Buffer.from([0, 0, 0, 0, 100, 10, 0]);
    start.writeUInt16LE(board.width, 0);
    start.writeUInt16LE(board.height, 2);
    for (let round = 0; round < 60; round++) {
      const forged = [1, 2, 3].map((sequence) =>
        packet(Request.palette + (next() % 3), sequence, junk(next())),
      );
      const stream = [junk(next() * 8), Buffer.of(END), HELLO, packet(Request.start, 0, start), ...forged];
      bench.usb.write(Buffer.concat(stream));
      bench.chip.runUntil("the bytes to be taken", () => bench.usb.idle);
    }
    bench.usb.write(HELLO);
    bench.chip.run(0.1);
    checkExactPicture(bench);
  });
}
