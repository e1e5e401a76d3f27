// Where `make firmware-test` puts things.
import path from "node:path";

const build = path.resolve(import.meta.dirname, "..");

export const paths = {
  shipped: path.resolve(build, "../../assets/firmware"),
  broken: path.join(build, "broken"),
  pictures: path.join(build, "pictures"),
  scanline: path.join(build, "scanline"),
  footage: path.join(build, "footage"),
};
