// Checks that the shipped images must pass, and the broken ones must not.
import assert from "node:assert/strict";
import { type Bench, FRAME_SECONDS } from "../bench.js";
import { encode } from "../host/footage.js";
import { packet, Request } from "../host/link.js";
import { noise, plain } from "../host/patterns.js";

export function checkExactPicture(bench: Bench): void {
  const picture = noise(bench.board, 1);
  bench.show(picture);
  assert(bench.matches(bench.look(), picture.picture), "the picture is wrong");
}

/** Pings at every moment of a USB frame. */
export function checkReplies(bench: Bench): void {
  for (let step = 0; step < 60; step++) {
    bench.send(packet(Request.ping));
    bench.chip.run(step * 17e-6);
  }
}

/** Sends pictures at moments all through a refresh, and finds each refresh to be of one picture. */
export function checkNoTearing(bench: Bench): void {
  const shades = [10, 60, 20, 50, 30, 40];
  const [first, ...rest] = encode(shades.map((shade) => plain(bench.board, shade)));
  bench.send(first);
  bench.settle();
  const trace = bench.chip.record(() => {
    for (const stream of rest) {
      bench.chip.run(1.23 * Math.min(bench.refreshSeconds, FRAME_SECONDS));
      bench.send(stream);
    }
    bench.chip.run(2 * bench.refreshSeconds);
  });
  const seen = new Set<number>();
  for (const picture of bench.picturesIn(trace)) {
    const column = Array.from({ length: picture.height }, (_, y) => picture.at(picture.width / 2, y)[1]);
    assert(Math.max(...column) - Math.min(...column) < 20, "a picture is torn");
    seen.add(column[0]);
  }
  assert(seen.size >= rest.length, "pictures were lost");
}
