// The harness is worth only what it can catch. broken/CMakeLists.txt builds these images.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Bench } from "../bench.js";
import { VGA } from "../boards.js";
import { Chip } from "../chip/chip.js";
import { paths } from "../paths.js";
import { checkExactPicture, checkNoTearing, checkReplies } from "./checks.js";

for (const [name, check, fault] of [
  ["wrong-toggle", checkReplies, /wrong data toggle/],
  ["hasty-available", checkReplies, /AVAILABLE must be set on its own/],
  ["late-reply", checkReplies, /armed late in a frame/],
  ["wrong-sync-width", checkExactPicture, /horizontal sync width/],
  ["torn-flip", checkNoTearing, /torn/],
] as const) {
  test(`firmware with the mistake ${name} fails`, () => {
    const chip = new Chip(readFileSync(path.join(paths.broken, `${name}.uf2`)));
    assert.throws(() => check(new Bench(VGA, chip)), fault);
  });
}
