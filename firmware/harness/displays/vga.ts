// A monitor on the VGA Demo Base's pins. It accepts nothing but 640x480 at 60 Hz.
import assert from "node:assert/strict";
import type { Trace } from "../chip/trace.js";
import { assertNear } from "./measure.js";
import { type Colour, Picture } from "./picture.js";

const Pin = { red: 0, green: 6, blue: 11, hsync: 16, vsync: 17 };
const COLOUR_PINS = 0xffdf;
const PIXEL_CLOCK_HZ = 25.175e6;
const Line = { total: 800, sync: 96, firstPixel: 144, pixels: 640 };
const Frame = { total: 525, sync: 2, firstLine: 35, lines: 480 };
const EXACT = 1e-3; // of a clock or a line

export interface VgaFrame {
  picture: Picture;
  pixelClockHz: number;
}

/** What five bits a channel make of a value. */
export function fiveBits(value: number): number {
  return Math.round(((value >> 3) * 255) / 31);
}

function colourOf(pins: number): Colour {
  const channel = (pin: number) => fiveBits(((pins >> pin) & 31) << 3);
  return [channel(Pin.red), channel(Pin.green), channel(Pin.blue)];
}

/** Reads the pins early and late in a clock, so that an edge out of place is seen. */
function readLine(sample: (time: number) => number, start: number, clock: number): Int32Array {
  return new Int32Array(Line.total).map((_, x) => {
    const pins = sample(start + (x + 0.05) * clock) & COLOUR_PINS;
    assert(pins === (sample(start + (x + 0.95) * clock) & COLOUR_PINS), "a colour changed in mid-pixel");
    return pins;
  });
}

function halve(lines: Int32Array[]): Picture {
  for (const [y, line] of lines.entries()) {
    const inPicture = y >= Frame.firstLine && y < Frame.firstLine + Frame.lines;
    const blanked = inPicture
      ? [line.subarray(0, Line.firstPixel), line.subarray(Line.firstPixel + Line.pixels)]
      : [line];
    assert(
      blanked.every((part) => part.every((pins) => pins === 0)),
      `colour during blanking on line ${y}`,
    );
  }
  return Picture.paint(Line.pixels / 2, Frame.lines / 2, (x, y) => {
    const left = Line.firstPixel + 2 * x;
    const [upper, lower] = [lines[Frame.firstLine + 2 * y], lines[Frame.firstLine + 2 * y + 1]];
    const pins = upper[left];
    assert(
      pins === upper[left + 1] && pins === lower[left] && pins === lower[left + 1],
      "a pixel is not doubled",
    );
    return colourOf(pins);
  });
}

/** Returns every whole frame in the trace, at 320x240. */
export function watchVga(trace: Trace): VgaFrame[] {
  const [hsyncs, vsyncs] = [trace.lowPulses(Pin.hsync), trace.lowPulses(Pin.vsync)];
  const sample = trace.sampler();
  return vsyncs.slice(1).map((next, index) => {
    const vsync = vsyncs[index];
    const pulses = hsyncs.filter((pulse) => pulse.start >= vsync.start && pulse.start < next.start);
    assert.equal(pulses.length, Frame.total, "lines in a frame");
    const line = (next.start - vsync.start) / Frame.total;
    const clock = line / Line.total;
    assertNear(1 / clock, PIXEL_CLOCK_HZ, 0.005 * PIXEL_CLOCK_HZ, "the pixel clock");
    assertNear((vsync.end - vsync.start) / line, Frame.sync, EXACT, "the vertical sync width");
    const lines = pulses.map((pulse, y) => {
      assertNear((pulse.end - pulse.start) / clock, Line.sync, EXACT, "the horizontal sync width");
      assertNear((pulse.start - vsync.start) / clock, y * Line.total, EXACT, "the start of a line");
      return readLine(sample, pulse.start, clock);
    });
    return { picture: halve(lines), pixelClockHz: 1 / clock };
  });
}
