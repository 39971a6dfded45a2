/** The system's compendiums, with the kind of document that each holds. */
export const PACKS = {
  characters: "Actor",
  monsters: "Actor",
  encounters: "RollTable",
  equipment: "Item",
  spells: "Item",
  maneuvers: "Item",
  macros: "Macro",
  rules: "JournalEntry",
  adventure: "Adventure",
} as const;

export type PackName = keyof typeof PACKS;

const FNV_OFFSET = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 0x1000000000000000000013bn;
const ID_LENGTH = 16;

/** Hashes the words to an id, so that compendium links survive a rebuild. Never change the algorithm. */
export function stableId(...words: string[]): string {
  let hash = FNV_OFFSET;
  for (const character of words.join("/")) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * FNV_PRIME);
  }
  return hash.toString(36).padStart(ID_LENGTH, "0").slice(-ID_LENGTH);
}

/** Returns the UUID of the compendium document whose id is `stableId(pack, slug)`. */
export function packUuid(pack: PackName, slug: string): string {
  return `Compendium.simgens.${pack}.${PACKS[pack]}.${stableId(pack, slug)}`;
}
