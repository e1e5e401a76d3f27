// UF2, the file format that an RP2040 in boot mode accepts.
import assert from "node:assert/strict";

const BLOCK_BYTES = 512;
const HEADER_BYTES = 32;
const PAYLOAD_BYTES = 256;
const FLASH_ADDRESS = 0x10000000;
const START_MAGIC = [0x0a324655, 0x9e5d5157];
const END_MAGIC = 0x0ab16f30;
const HAS_FAMILY = 0x2000;
const RP2040_FAMILY = 0xe48bff56;

export function packUf2(flash: Buffer): Buffer {
  const count = Math.ceil(flash.length / PAYLOAD_BYTES);
  const file = Buffer.alloc(count * BLOCK_BYTES);
  for (let index = 0; index < count; index++) {
    const block = file.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
    const offset = index * PAYLOAD_BYTES;
    const header = [
      ...START_MAGIC,
      HAS_FAMILY,
      FLASH_ADDRESS + offset,
      PAYLOAD_BYTES,
      index,
      count,
      RP2040_FAMILY,
    ];
    for (const [place, word] of header.entries()) {
      block.writeUInt32LE(word, 4 * place);
    }
    flash.copy(block, HEADER_BYTES, offset, offset + PAYLOAD_BYTES);
    block.writeUInt32LE(END_MAGIC, BLOCK_BYTES - 4);
  }
  return file;
}

/** Returns what the file puts in flash, from its first address on. */
export function unpackUf2(file: Buffer): Buffer {
  const payloads = [];
  for (let block = 0; block < file.length; block += BLOCK_BYTES) {
    payloads.push(file.subarray(block + HEADER_BYTES, block + HEADER_BYTES + PAYLOAD_BYTES));
  }
  const flash = Buffer.concat(payloads);
  assert(packUf2(flash).equals(file), "not a UF2 file for the start of an RP2040's flash");
  return flash;
}
