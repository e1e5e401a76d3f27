// The real program plays a game down a serial port to the emulated board.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Bench } from "../bench.js";
import { BOARDS } from "../boards.js";
import { Picture } from "../displays/picture.js";
import { paths } from "../paths.js";

const PACKETS = 60;
const GAMES = { vga: "golf --level 9", ntsc: "bricks --level 13", hub75: "bricks --level 6" };

async function play(bench: Bench, frames: string): Promise<void> {
  const { kind, width, height } = bench.board;
  const cable = spawn(paths.footage, ["cable"]);
  const [port] = await once(cable.stderr, "data");
  cable.stdout.on("data", (bytes) => bench.usb.write(bytes));
  const { onData } = bench.usb;
  bench.usb.onData = (bytes) => {
    onData(bytes);
    cable.stdin.write(bytes);
  };
  const flags = `simulate ${GAMES[kind]} --bot --realtime --ticks 7200 --view ${width}x${height}`.split(" ");
  const mirror = `adapter:${port},brightness=100,gamma=1`;
  const program = spawn(paths.scanline, [...flags, "--frames", frames, "--mirror", mirror], {
    stdio: "ignore",
  });
  const ended = once(program, "exit");
  try {
    while (bench.replies.acks.length < PACKETS) {
      assert.equal(program.exitCode, null, "the program ended first");
      bench.chip.run(1e-3);
      await setImmediate();
    }
  } finally {
    // The cable goes first, or the program would leave the display dark.
    cable.stdout.removeAllListeners("data");
    bench.usb.onData = onData;
    cable.kill();
    program.kill();
    await ended;
  }
}

for (const board of BOARDS) {
  test(`${board.name} shows a frame that the real program sent`, async (t) => {
    const [bench, folder] = [new Bench(board), mkdtempSync(path.join(tmpdir(), "scanline"))];
    t.after(() => rmSync(folder, { recursive: true }));
    const frames = path.join(folder, "frames");
    await play(bench, frames);
    bench.chip.run(0.1);
    const seen = bench.look();
    seen.save(path.join(paths.pictures, `${board.name}.png`));

    for await (const rgb of createReadStream(frames, { highWaterMark: seen.rgb.length })) {
      if (bench.matches(seen, new Picture(board.width, board.height, new Uint8ClampedArray(rgb)))) {
        return;
      }
    }
    assert.fail("the display shows no frame of the game");
  });
}
