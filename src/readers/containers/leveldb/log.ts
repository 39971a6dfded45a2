import { checksum, Cursor, joined, type KeyValue, type Salvage } from "./bytes.ts";

const BLOCK = 32768;
const HEADER = 7;
const PIECE = { whole: 1, first: 2, last: 4 };

/** The records of a log or manifest, each of which may be in pieces over several blocks. */
export function logRecords(bytes: Uint8Array): Salvage<Uint8Array> {
  const items: Uint8Array[] = [];
  let isDamaged = false;
  let pieces: Uint8Array[] | undefined;
  for (let start = 0; start < bytes.length; start += BLOCK) {
    const block = bytes.subarray(start, start + BLOCK);
    // Zeros pad the end of a block.
    for (let at = 0; block.subarray(at).some(Boolean);) {
      const piece = pieceAt(block, at);
      if (!piece) {
        [isDamaged, pieces] = [true, undefined];
        break;
      }
      if (piece.type <= PIECE.first) pieces = [];
      if (!pieces) isDamaged = true;
      pieces?.push(piece.data);
      if (pieces && (piece.type === PIECE.whole || piece.type === PIECE.last)) {
        items.push(joined(pieces));
        pieces = undefined;
      }
      at += HEADER + piece.data.length;
    }
  }
  return { items, isDamaged: isDamaged || pieces !== undefined };
}

function pieceAt(block: Uint8Array, at: number): { type: number; data: Uint8Array } | undefined {
  if (at + HEADER > block.length) return undefined;
  const header = new Cursor(block.subarray(at));
  const [stored, length, type] = [header.fixed(4), header.fixed(2), header.fixed(1)];
  const covered = block.subarray(at + HEADER - 1, at + HEADER + length);
  return checksum(covered) === stored ? { type, data: covered.subarray(1) } : undefined;
}

/** The writes of a write-ahead log, where the latest edits are until the database is next opened. */
export function logEntries(bytes: Uint8Array): Salvage<KeyValue> {
  const records = logRecords(bytes);
  const items: KeyValue[] = [];
  try {
    for (const record of records.items) {
      const batch = new Cursor(record);
      const [first, count] = [batch.fixed(8), batch.fixed(4)];
      for (let index = 0; index < count; index++) {
        const isPut = batch.fixed(1) === 1;
        items.push({ key: batch.counted(), sequence: first + index, value: isPut ? batch.counted() : undefined });
      }
    }
  } catch {
    return { items, isDamaged: true };
  }
  return { items, isDamaged: records.isDamaged };
}
