// Usage: pack.js FOLDER IMAGE.bin...
// Writes each image into the folder as a UF2 file.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { packUf2 } from "./uf2.js";

const [folder, ...images] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const image of images) {
  writeFileSync(path.join(folder, `${path.basename(image, ".bin")}.uf2`), packUf2(readFileSync(image)));
}
