// The shipped images, with their wiring as docs/hardware.md gives it.
import type { Size } from "./host/footage.js";

export interface Board extends Size {
  name: string;
  kind: "ntsc" | "vga" | "hub75";
  /** Up, down, left, right, A, B, start, select: as many as the board has. */
  buttonPins: number[];
  padSelectPin?: number;
  swingPin: number;
  tiltSdaPin: number;
}

function panel(name: string, width: number, height: number): Board {
  const buttonPins = [16, 17, 27, 28, 14, 19, 18, 22];
  return { name, kind: "hub75", width, height, buttonPins, padSelectPin: 15, swingPin: 26, tiltSdaPin: 20 };
}

export const VGA: Board = {
  name: "vga",
  kind: "vga",
  width: 320,
  height: 240,
  buttonPins: [18, 19, 20, 21, 22, 5],
  swingPin: 28,
  tiltSdaPin: 26,
};

export const NTSC: Board = {
  name: "ntsc",
  kind: "ntsc",
  width: 320,
  height: 240,
  buttonPins: [2, 3, 4, 5, 6, 7, 8, 9],
  padSelectPin: 10,
  swingPin: 26,
  tiltSdaPin: 20,
};

export const HUB75 = panel("hub75", 64, 64);
export const LARGEST_PANEL = panel("hub75-128x64", 128, 64);
export const PANELS = [HUB75, panel("hub75-64x32", 64, 32), panel("hub75-128x32", 128, 32), LARGEST_PANEL];
export const BOARDS = [VGA, NTSC, ...PANELS];
