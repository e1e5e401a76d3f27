// Pictures that show up a display's faults.
import type { Colour } from "../displays/picture.js";
import { COLOURS, Indexed, type Size } from "./footage.js";

export function paletteOf(colourAt: (index: number) => Colour): Colour[] {
  return Array.from({ length: COLOURS }, (_, index) => colourAt(index));
}

/** Numbers below 256 that are the same on every run. */
export function randomBytes(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 24;
  };
}

/** Random pixels in random colours. */
export function noise(size: Size, seed: number): Indexed {
  const next = randomBytes(seed);
  const palette = paletteOf(() => [next(), next(), next()]);
  return Indexed.paint(size, palette, () => next() % COLOURS);
}

const BAR_LEVEL = 191;

/** The eight colour bars, at three quarters of full level. */
export function colourBars(size: Size): Indexed {
  const palette = paletteOf((i) => [
    (i & 1) * BAR_LEVEL,
    ((i >> 1) & 1) * BAR_LEVEL,
    ((i >> 2) & 1) * BAR_LEVEL,
  ]);
  return Indexed.paint(size, palette, (x) => Math.floor((8 * x) / size.width));
}

/** One grey all over. */
export function plain(size: Size, index: number): Indexed {
  const palette = paletteOf((i) => [4 * i + 3, 4 * i + 3, 4 * i + 3]);
  return Indexed.paint(size, palette, () => index);
}
