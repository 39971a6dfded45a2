import snappy from "snappyjs";
import { checksum } from "../../src/readers/containers/leveldb/bytes.ts";

// Writes LevelDB's files with the damage under sound checksums, which would otherwise stop it at the door.

type Damage = (bytes: Uint8Array) => Uint8Array;
type Piece = Uint8Array | readonly number[];

const join = (...pieces: Piece[]): Uint8Array => Uint8Array.from(pieces.flatMap((piece) => [...piece]));
const fixed = (value: number, length: number): number[] =>
  Array.from({ length }, (_, at) => Math.floor(value / 256 ** at) % 256);
const varint = (value: number): number[] => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);
const counted = (text: string): Uint8Array => join(varint(Buffer.byteLength(text)), Buffer.from(text));

function record(data: Uint8Array): Uint8Array {
  const covered = join([1], data);
  return join(fixed(checksum(covered), 4), fixed(data.length, 2), covered);
}

function block(key: Uint8Array, value: Uint8Array, damage: Damage): Uint8Array {
  const plain = damage(join([0], varint(key.length), varint(value.length), key, value, fixed(0, 4), fixed(1, 4)));
  const covered = join(damage(snappy.compress(plain)), [1]);
  return join(covered, fixed(checksum(covered), 4));
}

function table(key: string, value: string, damage: Damage): Uint8Array {
  const inner = join(Buffer.from(key), [1], fixed(1, 7));
  const data = block(inner, Buffer.from(value), damage);
  const index = block(inner, join([0], varint(data.length - 5)), damage);
  const handles = join([0, 0], varint(data.length), varint(index.length - 5));
  return join(data, index, handles, fixed(0, 40 - handles.length), [87, 251, 128, 139, 36, 117, 71, 219]);
}

/** A pack with the actor twice: in a table, and in the log. */
export function databaseOf(actor: string, damage: Damage): Record<string, Uint8Array> {
  return {
    "pack/CURRENT": Buffer.from("MANIFEST-000002\n"),
    "pack/MANIFEST-000002": record(damage(join([2, 4, 7, 0, 3, 0], counted("a"), counted("z")))),
    "pack/000003.ldb": table("!actors!a", actor, damage),
    "pack/000004.log": record(damage(join(fixed(2, 8), fixed(1, 4), [1], counted("!actors!b"), counted(actor)))),
  };
}
