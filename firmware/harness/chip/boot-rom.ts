// Stands in for the boot ROM, which rp2040js lacks.
import assert from "node:assert/strict";
import type { RP2040 } from "rp2040js";
import { unpackUf2 } from "../uf2.js";

const SRAM = 0x20000000;
const LOADER_ADDRESS = 0x20041f00;
const LOADER_BYTES = 256;
const ROM_VERSION_ADDRESS = 0x10;
const ROM_VERSION = 0x0301754d;

function loaderChecksum(bytes: Buffer): number {
  let crc = 0xffffffff;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) {
      crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
    }
  }
  return crc >>> 0;
}

/** Puts the image in flash, checks its second-stage loader, and enters that. */
export function boot(rp2040: RP2040, uf2: Buffer): void {
  const flash = unpackUf2(uf2);
  const loader = flash.subarray(0, LOADER_BYTES);
  assert.equal(
    loaderChecksum(loader.subarray(0, -4)),
    loader.readUInt32LE(LOADER_BYTES - 4),
    "boot2 checksum",
  );
  rp2040.flash.set(flash);
  rp2040.sram.fill(0xa5); // real RAM does not start as zeros
  rp2040.sram.set(loader, LOADER_ADDRESS - SRAM);
  rp2040.bootrom[ROM_VERSION_ADDRESS / 4] = ROM_VERSION;
  rp2040.core.SP = LOADER_ADDRESS;
  rp2040.core.LR = 0;
  rp2040.core.PC = LOADER_ADDRESS;
}
