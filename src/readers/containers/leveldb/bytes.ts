import crc32c from "crc-32/crc32c.js";

/** Reads LevelDB's numbers and strings in sequence. It throws on reading past the end, which means a damaged file. */
export class Cursor {
  #at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.#at >= this.bytes.length;
  }

  take(length: number): Uint8Array {
    if (this.#at + length > this.bytes.length) throw new RangeError("Cut short");
    return this.bytes.subarray(this.#at, (this.#at += length));
  }

  /** Reads a little-endian number of `length` bytes. */
  fixed(length: number): number {
    return this.take(length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }

  varint(): number {
    let sum = 0;
    for (let scale = 1; scale < 2 ** 70; scale *= 128) {
      const byte = this.fixed(1);
      sum += (byte & 127) * scale;
      if (byte < 128) return sum;
    }
    throw new RangeError("Endless number");
  }

  /** Reads a length, and then that many bytes. */
  counted(): Uint8Array {
    return this.take(this.varint());
  }
}

export function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** CRC-32C, rotated and offset as LevelDB stores it. */
export function checksum(bytes: Uint8Array): number {
  const crc = crc32c.buf(bytes);
  return (((crc >>> 15) | (crc << 17)) + 0xa282ead8) >>> 0;
}

/** One write. A deletion has no value. */
export interface KeyValue {
  key: Uint8Array;
  sequence: number;
  value?: Uint8Array;
}

/** What could be read of a file. */
export interface Salvage<Item> {
  items: Item[];
  isDamaged: boolean;
}
