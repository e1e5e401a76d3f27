// Pictures and byte streams from the program's own games and encoder.
import { execFileSync } from "node:child_process";
import { type Colour, Picture } from "../displays/picture.js";
import { paths } from "../paths.js";

export const COLOURS = 64;
export const Flag = { monochrome: 1, fm6126a: 2, invertedLatch: 4 };

export interface Size {
  width: number;
  height: number;
}

export interface Settings {
  brightness?: number;
  gammaTenths?: number;
  flags?: number;
}

/** A picture as the link carries it. */
export class Indexed {
  constructor(
    readonly size: Size,
    readonly palette: Colour[],
    readonly pixels: Buffer,
  ) {}

  static paint(size: Size, palette: Colour[], indexAt: (x: number, y: number) => number): Indexed {
    const pixels = Buffer.alloc(size.width * size.height).map((_, i) =>
      indexAt(i % size.width, Math.floor(i / size.width)),
    );
    return new Indexed(size, palette, Buffer.from(pixels));
  }

  get picture(): Picture {
    const { width, height } = this.size;
    return Picture.paint(width, height, (x, y) => this.palette[this.pixels[y * width + x]]);
  }
}

function footage<Answer>(args: string[], request?: unknown): Answer {
  const options = { input: JSON.stringify(request), maxBuffer: 1 << 28, encoding: "utf8" } as const;
  return JSON.parse(execFileSync(paths.footage, args, options));
}

/** What a host sends for each picture, from the start of a connection. */
export function encode(pictures: Indexed[], settings: Settings = {}): Buffer[] {
  const { width, height } = pictures[0].size;
  const { brightness = 100, gammaTenths = 10, flags = 0 } = settings;
  const streams = footage<string[]>(["encode"], {
    Settings: { Size: { W: width, H: height }, Brightness: brightness, Gamma: gammaTenths, Flags: flags },
    Pictures: pictures.map(({ palette, pixels }) => ({
      Palette: palette,
      Pixels: pixels.toString("base64"),
    })),
  });
  return streams.map((stream) => Buffer.from(stream, "base64"));
}

/** The hardest moments of every mode. Each ends with its busy picture. */
export function busiestMoments(size: Size): { name: string; pictures: Indexed[] }[] {
  type Moment = { Name: string; Pictures: { Palette: Colour[]; Pixels: string }[] };
  return footage<Moment[]>(["busiest", `${size.width}x${size.height}`]).map((moment) => ({
    name: moment.Name,
    pictures: moment.Pictures.map((p) => new Indexed(size, p.Palette, Buffer.from(p.Pixels, "base64"))),
  }));
}
