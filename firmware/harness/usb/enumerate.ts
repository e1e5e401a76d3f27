// What an operating system does when a serial device is plugged in.
import assert from "node:assert/strict";
import { IN, type Request, type UsbHost } from "./host.js";

export const Descriptor = {
  device: 1,
  configuration: 2,
  string: 3,
  interface: 4,
  endpoint: 5,
  qualifier: 6,
  cdc: 0x24,
};
const BULK = 2;
const ADDRESS = 37;

export interface UsbDevice {
  vendorId: number;
  productId: number;
  product: string;
  serial: string;
  device: Buffer;
  /** The configuration, cut into its descriptors. */
  descriptors: Buffer[];
  bulkIn: number;
  bulkOut: number;
}

export function getDescriptor(type: number, length: number, index = 0): Request {
  return { type: IN, request: 6, value: (type << 8) | index, length };
}

function split(configuration: Buffer): Buffer[] {
  const descriptors = [];
  for (let rest = configuration; rest.length > 0; rest = rest.subarray(rest[0])) {
    assert(rest[0] >= 2 && rest[0] <= rest.length, "a descriptor has a wrong length");
    descriptors.push(rest.subarray(0, rest[0]));
  }
  return descriptors;
}

function readString(host: UsbHost, index: number): string {
  const descriptor = host.ask(getDescriptor(Descriptor.string, 255, index));
  assert.deepEqual([...descriptor.subarray(0, 2)], [descriptor.length, Descriptor.string]);
  return descriptor.toString("utf16le", 2);
}

export function enumerate(host: UsbHost): UsbDevice {
  // Windows walks away from its first request and resets the bus again.
  host.resetBus();
  host.begin(getDescriptor(Descriptor.device, 64));
  host.resetBus();
  host.ask({ type: 0, request: 5, value: ADDRESS });
  host.address = ADDRESS;

  const device = host.ask(getDescriptor(Descriptor.device, 18));
  assert.equal(host.control(getDescriptor(Descriptor.qualifier, 10)), "stall");
  const length = host.ask(getDescriptor(Descriptor.configuration, 9)).readUInt16LE(2);
  const descriptors = split(host.ask(getDescriptor(Descriptor.configuration, length)));
  assert.equal(readString(host, 0), "\u0409", "the language list");
  const [product, serial] = [readString(host, device[15]), readString(host, device[16])];
  host.ask({ type: 0, request: 9, value: descriptors[0][5] });

  // The program opens the port and raises DTR.
  host.ask({ type: 0x21, request: 0x20, data: Uint8Array.of(0x80, 0x25, 0, 0, 0, 0, 8) });
  host.ask({ type: 0x21, request: 0x22, value: 3 });
  const bulk = descriptors.filter((d) => d[1] === Descriptor.endpoint && d[3] === BULK).map((d) => d[2]);
  const [bulkOut, bulkIn] = bulk.sort((a, b) => a - b);
  host.openPipes(bulkIn, bulkOut);
  const [vendorId, productId] = [device.readUInt16LE(8), device.readUInt16LE(10)];
  return { vendorId, productId, product, serial, device, descriptors, bulkIn, bulkOut };
}
