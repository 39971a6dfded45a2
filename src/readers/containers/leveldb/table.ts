import snappy from "snappyjs";
import { checksum, Cursor, joined, type KeyValue, type Salvage } from "./bytes.ts";

const FOOTER = 48;
const MAGIC = "87,251,128,139,36,117,71,219";
/** The limit is large because a block holds at least one whole document, which may be an entire adventure. */
const LARGEST_BLOCK = 256 * 2 ** 20;
/** Snappy can't compress by more than this ratio, so a block that claims more is damaged. */
const BEST_PACKING = 32;
/** Foundry's keys are only a few ids long. Without a limit, keys that share prefixes could expand enormously. */
const LONGEST_KEY = 1024;

/** The writes of a sorted table. A damaged block is left out, and the others are kept. */
export function tableEntries(bytes: Uint8Array): Salvage<KeyValue> {
  const found: Salvage<KeyValue> = { items: [], isDamaged: false };
  const attempt = (step: () => void): void => {
    try {
      step();
    } catch {
      found.isDamaged = true;
    }
  };
  attempt(() => {
    if (bytes.subarray(-8).join() !== MAGIC) throw new RangeError("No footer");
    const footer = new Cursor(bytes.subarray(-FOOTER));
    // Skips the footer's first block handle, whose block holds only filters.
    footer.varint();
    footer.varint();
    let end = 0;
    for (const [, handle] of pairs(blockAt(bytes, footer))) {
      attempt(() => {
        const place = new Cursor(handle);
        const offset = place.varint();
        if (offset < end) throw new RangeError("Blocks overlap");
        end = offset + place.varint();
        for (const [key, value] of pairs(blockAt(bytes, new Cursor(handle)))) {
          const tag = new Cursor(key.subarray(-8));
          const isPut = tag.fixed(1) === 1;
          found.items.push({ key: key.subarray(0, -8), sequence: tag.fixed(7), value: isPut ? value : undefined });
        }
      });
    }
  });
  return found;
}

function blockAt(bytes: Uint8Array, handle: Cursor): Uint8Array {
  const [offset, size] = [handle.varint(), handle.varint()];
  const cursor = new Cursor(bytes.subarray(offset));
  const covered = cursor.take(size + 1);
  if (checksum(covered) !== cursor.fixed(4)) throw new RangeError("Wrong checksum");
  const block = covered.subarray(0, size);
  return covered[size] === 0 ? block : snappy.uncompress(block, Math.min(LARGEST_BLOCK, size * BEST_PACKING));
}

/** Yields a block's entries. Each key is stored as the length that it shares with the previous key, plus the rest. */
function* pairs(block: Uint8Array): Generator<[key: Uint8Array, value: Uint8Array]> {
  const restarts = new Cursor(block.subarray(-4)).fixed(4);
  const cursor = new Cursor(block.subarray(0, -4 * (restarts + 1)));
  let key: Uint8Array = new Uint8Array();
  while (!cursor.isDone) {
    const [shared, added, length] = [cursor.varint(), cursor.varint(), cursor.varint()];
    if (shared + added > LONGEST_KEY) throw new RangeError("Endless key");
    key = joined([key.subarray(0, shared), cursor.take(added)]);
    yield [key, cursor.take(length)];
  }
}
