import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench, shippedImage } from "../bench.js";
import { BOARDS, HUB75, VGA } from "../boards.js";
import { Chip } from "../chip/chip.js";
import { HELLO } from "../host/link.js";
import { Descriptor, enumerate, getDescriptor } from "../usb/enumerate.js";
import { IN } from "../usb/host.js";
import { checkReplies } from "./checks.js";

function greet(bench: Bench) {
  bench.replies.identity = undefined;
  bench.usb.write(HELLO);
  bench.chip.runUntil("an identity", () => bench.replies.identity !== undefined);
  bench.chip.run(2e-3); // for the reports that follow
  return bench.replies.identity;
}

for (const board of BOARDS) {
  test(`${board.name} boots, enumerates and says what it is`, () => {
    const bench = new Bench(board);
    assert.deepEqual([bench.device.vendorId, bench.device.productId], [0x2e8a, 0x000a]);
    assert.equal(bench.device.product, "Scanline Adapter");
    assert.match(bench.device.serial, /^SCANLINE[0-9A-F]{4}$/);
    const kind = { ntsc: 1, vga: 2, hub75: 3 }[board.kind];
    assert.deepEqual(greet(bench), { kind, width: board.width, height: board.height });
  });
}

test("two boards have different serial numbers", () => {
  const other = new Bench(HUB75, new Chip(shippedImage(HUB75), [1, 2, 3, 4, 5, 6, 7, 8]));
  assert.notEqual(other.device.serial, new Bench(HUB75).device.serial);
});

test("it has all that Windows and macOS ask of a serial device", () => {
  const { device, usb } = new Bench(HUB75);
  assert.deepEqual([...device.device.subarray(4, 6)], [2, 2]);
  const ofType = (type: number, byte: number) =>
    device.descriptors.filter((d) => d[1] === type).map((d) => d[byte]);
  assert.deepEqual(ofType(Descriptor.cdc, 2), [0, 1, 2, 6], "header, call management, ACM and union");
  assert.deepEqual(ofType(Descriptor.endpoint, 3), [3, 2, 2], "a notification endpoint and two for data");
  assert.equal(usb.ask({ type: 0xa1, request: 0x21, length: 7 }).readUInt32LE(0), 9600);
  assert.equal(usb.ask({ type: IN, request: 0, length: 2 }).readUInt16LE(0), 0);
});

test("replies are cut to length, and unknown requests stall without harm", () => {
  const bench = new Bench(HUB75);
  for (const length of [1, 63, 64, 65, 67, 255]) {
    assert.equal(bench.usb.ask(getDescriptor(Descriptor.configuration, length)).length, Math.min(length, 67));
    assert.equal(bench.usb.control({ type: 0xc0, request: length, length }), "stall");
  }
  assert.equal(bench.usb.control(getDescriptor(Descriptor.string, 255, 0xee)), "stall");
  assert(greet(bench));
});

test("a cleared halt and a bus reset both restart the data toggles", () => {
  const bench = new Bench(HUB75);
  const { usb, device } = bench;
  const forBoth = (request: number) => {
    for (const index of [device.bulkIn, device.bulkOut]) {
      usb.ask({ type: 2, request, index });
    }
  };
  greet(bench);
  forBoth(3);
  usb.write(HELLO);
  bench.chip.run(1e-3);
  assert.deepEqual(usb.closePipes(), { inStalled: true, outStalled: true });
  forBoth(1);
  usb.openPipes(device.bulkIn, device.bulkOut);
  assert(greet(bench));
  enumerate(usb);
  assert(greet(bench));
});

test("no reply is armed late in a USB frame", () => checkReplies(new Bench(VGA)));

test("a host that stops reading cannot block it", () => {
  const bench = new Bench(HUB75);
  bench.usb.reading = false;
  bench.usb.write(Buffer.concat(Array(500).fill(HELLO)));
  bench.chip.runUntil("all to be taken", () => bench.usb.idle);
  bench.chip.run(0.01);
  bench.usb.reading = true;
  bench.chip.run(0.01);
  assert(greet(bench));
});
