import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

const ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "windows-1252"];

/** Turns a user's file into text. jschardet names the encoding, and the decoder honours a byte order mark. */
export function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // jschardet writes "utf-16-le" for the standard "utf-16le", and names no encoding for binary data.
  return legacyHookDecode(bytes, encoding?.replace("16-", "16"));
}

/** Decodes bytes that Foundry wrote, which are always UTF-8. */
export function utf8(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}
