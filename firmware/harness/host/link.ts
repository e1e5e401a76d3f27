// As much of the adapter link (docs/adapter-link.md) as a test needs to prod a
// device and hear its answers. Pictures are encoded by the real program.
import assert from "node:assert/strict";
import { crc32 } from "node:zlib";

export const END = 0xc0;
const ESCAPE = 0xdb;
const ESCAPED_END = 0xdc;
const ESCAPED_ESCAPE = 0xdd;
const CRC_BYTES = 4;
const SEQUENCE_BITS = 5;

export const Request = { hello: 0, ping: 1, start: 2, palette: 3, code: 4, picture: 5, goodbye: 6 };
const Reply = { identity: 0, ack: 1, controls: 2, counters: 3 };

export function packet(type: number, sequence = 0, body: Uint8Array = Buffer.alloc(0)): Buffer {
  const header = (type << SEQUENCE_BITS) | (sequence % (1 << SEQUENCE_BITS));
  const bytes = Buffer.concat([Buffer.of(header), body, Buffer.alloc(CRC_BYTES)]);
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -CRC_BYTES)), bytes.length - CRC_BYTES);
  const escaped = [...bytes].flatMap((byte) =>
    byte === END ? [ESCAPE, ESCAPED_END] : byte === ESCAPE ? [ESCAPE, ESCAPED_ESCAPE] : [byte],
  );
  return Buffer.from([END, ...escaped, END]);
}

export const HELLO = packet(Request.hello, 0, Buffer.from("SCNL\x01"));

export function countPackets(stream: Buffer): number {
  return stream.filter((byte, i) => byte === END && i > 0 && stream[i - 1] !== END).length;
}

export interface Controls {
  buttons: number;
  swing: number;
  tiltX: number;
  tiltY: number;
}

/** Everything that a device has said. */
export class Replies {
  identity: { kind: number; width: number; height: number } | undefined;
  readonly acks: { inStep: boolean }[] = [];
  readonly controls: Controls[] = [];
  counters: { stalls: number; restarts: number } | undefined;

  private partial: number[] = [];
  private escaped = false;

  hear(bytes: Uint8Array): void {
    for (const byte of bytes) {
      if (byte === END && this.partial.length > 0) {
        this.take(Buffer.from(this.partial.splice(0)));
      } else if (this.escaped) {
        this.partial.push(byte === ESCAPED_END ? END : ESCAPE);
      } else if (byte !== END && byte !== ESCAPE) {
        this.partial.push(byte);
      }
      this.escaped = byte === ESCAPE;
    }
  }

  private take(bytes: Buffer): void {
    const checked = bytes.subarray(0, -CRC_BYTES);
    assert.equal(crc32(checked), bytes.readUInt32LE(checked.length), "a reply's checksum");
    const body = checked.subarray(1);
    switch (bytes[0] >> SEQUENCE_BITS) {
      case Reply.identity:
        this.identity = { kind: body[5], width: body.readUInt16LE(7), height: body.readUInt16LE(9) };
        break;
      case Reply.ack:
        this.acks.push({ inStep: body[2] !== 0 });
        break;
      case Reply.controls:
        this.controls.push({
          buttons: body[0],
          swing: body[1],
          tiltX: body.readInt8(2),
          tiltY: body.readInt8(3),
        });
        break;
      case Reply.counters:
        this.counters = { stalls: body.readUInt32LE(8), restarts: body.readUInt32LE(12) };
        break;
      default:
        assert.fail("an unknown reply");
    }
  }
}
