import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";

export type Colour = [red: number, green: number, blue: number];

export class Picture {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly rgb: Uint8ClampedArray = new Uint8ClampedArray(width * height * 3),
  ) {}

  static paint(width: number, height: number, colourAt: (x: number, y: number) => Colour): Picture {
    const picture = new Picture(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        picture.rgb.set(colourAt(x, y), 3 * (y * width + x));
      }
    }
    return picture;
  }

  at(x: number, y: number): Colour {
    const start = 3 * (y * this.width + x);
    return [this.rgb[start], this.rgb[start + 1], this.rgb[start + 2]];
  }

  /** Changes every channel of every pixel. */
  map(change: (value: number) => number): Picture {
    return new Picture(this.width, this.height, this.rgb.map(change));
  }

  /** The mean difference of a channel, out of 255. */
  distance(other: Picture): number {
    let total = 0;
    for (let i = 0; i < this.rgb.length; i++) {
      total += Math.abs(this.rgb[i] - other.rgb[i]);
    }
    return total / this.rgb.length;
  }

  save(file: string): void {
    const png = new PNG({ width: this.width, height: this.height });
    png.data = Buffer.from(this.rgb);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, PNG.sync.write(png, { colorType: 2, inputColorType: 2, inputHasAlpha: false }));
  }
}
