import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench, FRAME_SECONDS } from "../bench.js";
import { LARGEST_PANEL, NTSC, VGA } from "../boards.js";
import { busiestMoments, encode } from "../host/footage.js";
import { HELLO } from "../host/link.js";

// These count the emulated processor's cycles, so the host's speed does not matter.

/** Returns the processor's busy time and the time that passed, over whole refreshes, in seconds. */
function measure({ chip, refreshSeconds }: Bench, action: () => void): { busy: number; passed: number } {
  const [cycles, began] = [chip.busyCycles, chip.now];
  action();
  chip.run(refreshSeconds - ((chip.now - began) % refreshSeconds));
  return { busy: (chip.busyCycles - cycles) / chip.rp2040.clkSys, passed: chip.now - began };
}

const percent = (share: number) => `${(100 * share).toFixed(0)}%`;

for (const boards of [[VGA, NTSC], [LARGEST_PANEL]]) {
  const moments = busiestMoments(boards[0]).map(({ name, pictures }) => ({
    name,
    streams: encode(pictures),
  }));
  for (const board of boards) {
    test(`${board.name} decodes the busiest frames with a quarter of a frame to spare`, (t) => {
      const bench = new Bench(board);
      const idle = measure(bench, () => bench.chip.run(FRAME_SECONDS));
      const scanOut = idle.busy / idle.passed;
      let worst = { share: 0, name: "" };
      for (const { name, streams } of moments) {
        bench.usb.write(HELLO);
        bench.send(Buffer.concat(streams.slice(0, -1)));
        bench.settle();
        const { busy, passed } = measure(bench, () => bench.send(streams[streams.length - 1]));
        const share = (busy - scanOut * passed) / FRAME_SECONDS + scanOut;
        worst = share > worst.share ? { share, name } : worst;
      }
      t.diagnostic(`idle ${percent(scanOut)}; ${percent(worst.share)} of a frame for ${worst.name}`);
      assert(worst.share <= 0.75);
      assert.equal(bench.replies.counters?.stalls, 0);
    });
  }
}
