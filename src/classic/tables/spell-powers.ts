import type { Power } from "../../rules/magic/power.ts";

/** The part of a spell that a `Power` can't hold, and that its description leaves to the GM. */
// prettier-ignore
export type ByHand =
  | "touch" | "kind" | "hold" | "savePenalty" | "morale" | "sleep" | "shield" | "alignment" | "striking" | "web" | "bolt"
  | "cloud" | "storm" | "broken" | "effect" | "eyes" | "someSave" | "crossing" | "heat" | "hitPoints" | "meteors"
  | "attackRoll" | "perLevel" | "saved";

export interface PowerRow extends Partial<Power> {
  range?: string;
  byHand?: ByHand;
}

const cure = (damage: string): PowerRow => ({ damage, heals: true });
const cause = (damage: string): PowerRow => ({ damage, byHand: "touch" });
const each = (value: number, ...targets: string[]): Power["modifiers"] => targets.map((target) => ({ target, value }));

const BLAST: PowerRow = { save: "saveSpells", onSave: "half", damage: "1d6", scaling: "perLevel" };
const FIREBALL: PowerRow = { ...BLAST, nature: "fire", shape: "circle", size: 20 };
const ICE_STORM: PowerRow = { ...BLAST, nature: "cold", shape: "cube", size: 20 };
const LIGHTNING: PowerRow = { ...BLAST, nature: "lightning", shape: "bolt", size: 60, width: 5, byHand: "bolt" };
const CHARM: PowerRow = { save: "saveSpells", nature: "charm", condition: "charmed", byHand: "kind" };
const HOLD: PowerRow = { save: "saveSpells", nature: "paralysis", condition: "paralysed", byHand: "hold" };
const DEATH: PowerRow = { save: "saveDeath", condition: "dead", duration: "Instantaneous" };
const INVISIBLE: PowerRow = { condition: "invisible", byHand: "broken" };
const WARD: PowerRow = { modifiers: each(1, "ac", "saves") };
const SLEEP: PowerRow = { nature: "sleep", condition: "asleep", hitDice: "2d8", mostHitDice: 4, byHand: "sleep" };
const RESISTED: PowerRow = { save: "saveSpells", byHand: "effect" };
const HEX: PowerRow = { ...RESISTED, condition: "enchanted" };
/** R26. What beguiles or overawes the mind is resisted with WIS. */
const BEGUILING: PowerRow = { ...RESISTED, saveAbility: "wis" };
const COMPULSION: PowerRow = { ...HEX, saveAbility: "wis" };
const FEAR: PowerRow = { save: "saveSpells", saveAbility: "wis", condition: "fleeing" };
const DAZZLE: PowerRow = { save: "saveSpells", condition: "blind", byHand: "eyes" };
const SOME_SAVE: PowerRow = { byHand: "someSave" };
const AT_ONCE: PowerRow = { duration: "Instantaneous" };
const all = (row: PowerRow, ...names: string[]): Record<string, PowerRow> =>
  Object.fromEntries(names.map((name) => [name, row]));

/** The RC's figures, by the name that a spell is cast under. A reversed spell has a row of its own, or no power. */
export const SPELL_POWERS: Record<string, PowerRow> = {
  "Cure Light Wounds": cure("1d6+1"),
  "Cure Serious Wounds": cure("2d6+2"),
  "Cure Critical Wounds": cure("3d6+3"),
  "Cause Light Wounds": cause("1d6+1"),
  "Cause Serious Wounds": cause("2d6+2"),
  "Cause Critical Wounds": cause("3d6+3"),

  "Magic Missile": { damage: "1d6+1", scaling: "missiles" },
  Fireball: FIREBALL,
  "Delayed Blast Fireball": FIREBALL,
  "Lightning Bolt": LIGHTNING,
  Lightning: LIGHTNING,
  "Call Lightning": { ...LIGHTNING, damage: "8d6", scaling: "fixed", shape: "circle", size: 10, byHand: "storm" },
  "Ice Storm/Wall of Ice": ICE_STORM,
  "Ice Storm": { ...ICE_STORM, duration: "1 round" },
  "Wall of Ice": { duration: "12 turns" },

  Sleep: { ...SLEEP, shape: "cube", size: 40 },
  "Charm Person": CHARM,
  "Charm Monster": CHARM,
  "Charm Plant": CHARM,
  "Mass Charm": { ...CHARM, hitDice: "30", mostHitDice: 30, byHand: "savePenalty" },
  "Hold Person": HOLD,
  "Hold Monster": HOLD,
  "Hold Animal": { ...HOLD, byHand: "kind" },
  "Cause Fear": { ...FEAR, range: "120'" },
  Web: { condition: "entangled", shape: "cube", size: 10, byHand: "web" },
  "Flesh to Stone": { save: "saveParalysis", condition: "petrified", duration: "Permanent" },

  "Death Spell": { ...DEATH, hitDice: "4d8", mostHitDice: 7, shape: "cube", size: 60, byHand: "kind" },
  Disintegrate: DEATH,
  "Finger of Death": { ...DEATH, range: "60'", byHand: "kind" },
  Obliterate: { ...DEATH, byHand: "effect" },
  "Create Poison": { ...DEATH, nature: "poison", byHand: "touch" },
  Cloudkill: { ...DEATH, nature: "poison", mostHitDice: 4, duration: "6 turns for the cloud", byHand: "cloud" },

  // These two have no area, as it would take in friend and foe alike.
  Bless: { modifiers: each(1, "attack", "damage"), byHand: "morale" },
  Blight: { save: "saveSpells", modifiers: each(-1, "attack", "damage"), byHand: "morale" },
  Shield: { modifiers: each(4, "armor"), byHand: "shield" },
  "Protection from Evil": WARD,
  "Protection from Evil 10' Radius": WARD,
  "Faerie Fire": { modifiers: each(-2, "ac") },
  Striking: { condition: "enchanted", byHand: "striking" },
  Invisibility: INVISIBLE,
  "Invisibility 10' Radius": { ...INVISIBLE, shape: "circle", size: 10 },
  "Mass Invisibility": { ...INVISIBLE, shape: "cube", size: 60 },

  "Cause Disease": HEX,
  Curse: HEX,
  Slow: HEX,
  Quest: COMPULSION,
  Geas: COMPULSION,
  Feeblemind: { ...COMPULSION, byHand: "savePenalty" },
  "Polymorph Other": HEX,
  "Polymorph Others": HEX,
  Confusion: BEGUILING,
  "Dispel Evil": RESISTED,
  "Magic Jar": BEGUILING,
  "Explosive Cloud": RESISTED,
  "Polymorph Any Object": HEX,
  "Silence 15' Radius": HEX,
  "Phantasmal Force": BEGUILING,
  "Continual Light": DAZZLE,
  "Continual Darkness": DAZZLE,
  "Power Word Blind": { condition: "blind", byHand: "hitPoints" },
  "Power Word Kill": { ...AT_ONCE, condition: "dead", byHand: "hitPoints" },
  "Power Word Stun": { byHand: "hitPoints" },
};

/** The RC's rows that AD&D's spells of the same names don't share. */
// prettier-ignore
export const BASIC_SPELL_POWERS: Record<string, PowerRow> = {
  Light: DAZZLE,
  Darkness: DAZZLE,
  Entangle: { save: "saveSpells", condition: "entangled" },
  ESP: BEGUILING,
  Telekinesis: RESISTED,
  Earthquake: { ...RESISTED, save: "saveDeath" },
  Barrier: { damage: "7d10", byHand: "crossing" },
  "Wall of Fire": { damage: "1d6", nature: "fire", byHand: "crossing" },
  "Heat Metal": { byHand: "heat" },
  Sword: { damage: "1d10", byHand: "attackRoll" },
  "Meteor Swarm": { ...FIREBALL, damage: "8d6", scaling: "fixed", byHand: "meteors" },
  Dance: { byHand: "touch" },
  Babble: { ...HEX, range: "60'", duration: "1 turn/level", byHand: "savePenalty" },
  "Confuse Alignment": { range: "Touch", duration: "1 turn/level" },
  Mindmask: { range: "Touch" },
  "Open Mind": { range: "Touch", byHand: "touch" },
  "Life Drain": { byHand: "touch" },
  Harden: { duration: "Permanent" },
  Appear: { duration: "1 turn" },
  ...all(AT_ONCE, "Free Person", "Free Monster", "Remove Quest", "Remove Geas", "Remove Barrier", "Remove Charm",
    "Close Gate"),
  // A save on the card would be rolled by a friend too, or by one who has no right to it.
  ...all(SOME_SAVE, "Haste", "Raise Dead", "Raise Dead Fully", "Holy Word", "Travel", "Wish", "Warp Wood",
    "Control Winds", "Dissolve", "Dimension Door", "Passwall", "Teleport", "Teleport Any Object", "Symbol",
    "Prismatic Wall"),
};

/** Rows that replace the RC's in B/X. */
export const BX_SPELL_POWERS: Record<string, PowerRow> = {
  "Detect Magic": { range: "60'" },
  "Create Water": { range: "Touch", duration: "Permanent" },
  "Part Water": { range: "120'", duration: "6 turns" },
  "Magic Missile": { ...SPELL_POWERS["Magic Missile"], duration: "1 turn" },
  Sleep: SLEEP,
  "Finger of Death": { ...DEATH, byHand: "kind" },
  "Protection from Evil": { ...WARD, byHand: "alignment" },
  "Protection from Evil 10' Radius": { ...WARD, byHand: "alignment" },
};

const ROUND_A_LEVEL = "1 round/level";
const lasting = (row: PowerRow, duration: string, range?: string): PowerRow => ({ ...row, duration, range });

/** Rows that replace the RC's in AD&D. One whose figures a `Power` can't hold gives only its save. */
export const ADND_SPELL_POWERS: Record<string, PowerRow> = {
  "Cure Light Wounds": cure("1d8"),
  "Cure Serious Wounds": cure("2d8+1"),
  "Cure Critical Wounds": cure("3d8+3"),
  "Cause Light Wounds": cause("1d8"),
  "Cause Serious Wounds": cause("2d8+1"),
  "Cause Critical Wounds": cause("3d8+3"),
  "Magic Missile": { damage: "1d4+1", scaling: "missiles" },
  "Burning Hands": { damage: "1", scaling: "perLevel", nature: "fire" },
  "Lightning Bolt": { ...LIGHTNING, size: 80 },
  "Cone of Cold": { ...BLAST, damage: "1d4+1", nature: "cold" },
  "Flame Strike": { ...FIREBALL, damage: "6d8", scaling: "fixed", size: 5, range: "60'" },
  "Ice Storm": { damage: "3d10", nature: "cold", shape: "circle", size: 20 },
  "Call Lightning": RESISTED,
  "Wall of Ice": { duration: "1 turn/level" },
  Sleep: lasting({ ...SLEEP, hitDice: "2d4", shape: "circle", size: 15 }, "5 rounds/level"),
  "Charm Person or Mammal": CHARM,
  "Mass Charm": { ...CHARM, byHand: "savePenalty" },
  "Hold Person": lasting(HOLD, "2 rounds/level"),
  "Hold Monster": lasting(HOLD, ROUND_A_LEVEL),
  "Hold Animal": lasting({ ...HOLD, byHand: "kind" }, "2 rounds/level", "80'"),
  "Cause Fear": lasting({ ...FEAR, byHand: "touch" }, ROUND_A_LEVEL),
  Fear: lasting({ ...FEAR, shape: "cone", size: 60, width: 30 }, ROUND_A_LEVEL),
  Web: lasting({ save: "saveSpells", condition: "entangled", shape: "cube", size: 20, byHand: "web" }, "2 turns/level"),
  Entangle: lasting({ save: "saveSpells", condition: "entangled" }, "1 turn", "80'"),
  Blindness: { save: "saveSpells", condition: "blind", range: "30'" },
  "Death Spell": { byHand: "kind" },
  Cloudkill: { ...RESISTED, save: "saveDeath" },
  "Stinking Cloud": { ...RESISTED, save: "saveDeath" },
  Disintegrate: { ...DEATH, save: "saveSpells" },
  "Slay Living": { ...DEATH, byHand: "touch" },
  Bless: lasting({ modifiers: each(1, "attack") }, "6 rounds", "60'"),
  Curse: lasting({ modifiers: each(-1, "attack") }, "6 rounds", "60'"),
  "Bestow Curse": HEX,
  Prayer: lasting({ modifiers: each(1, "attack", "damage", "saves") }, ROUND_A_LEVEL),
  Shield: lasting({ modifiers: each(4, "armor"), byHand: "shield" }, "5 rounds/level"),
  "Protection from Evil": lasting({ modifiers: each(2, "ac", "saves"), byHand: "alignment" }, "2 rounds/level"),
  "Protection from Evil 10' Radius": lasting(
    { modifiers: each(2, "ac", "saves"), byHand: "alignment" },
    "2 rounds/level",
  ),
  "Faerie Fire": lasting({ modifiers: each(-2, "ac") }, "4 rounds/level", "80'"),
  "Protection from Good": lasting({ modifiers: each(2, "ac", "saves"), byHand: "alignment" }, "2 rounds/level"),
  "Protection from Good 10' Radius": lasting(
    { modifiers: each(2, "ac", "saves"), byHand: "alignment" },
    "2 rounds/level",
  ),
  "Delayed Blast Fireball": { ...FIREBALL, damage: "1d6+1" },
  "Shocking Grasp": { damage: "1d8", nature: "lightning", byHand: "perLevel" },
  "Blade Barrier": { damage: "8d8", byHand: "crossing" },
  "Charm Plants": CHARM,
  "Hold Plant": { ...HOLD, byHand: "kind" },
  Paralyzation: { ...HOLD, saveAbility: "wis", byHand: "kind" },
  "Cause Blindness": { save: "saveSpells", condition: "blind", byHand: "touch" },
  Poison: { ...DEATH, nature: "poison", byHand: "touch" },
  "Improved Invisibility": { condition: "invisible" },
  ...all({ condition: "enchanted" }, "Slow", "Geas"),
  ...all(HEX, "Deafness", "Ray of Enfeeblement"),
  Fumble: { ...HEX, byHand: "saved" },
  ...all(COMPULSION, "Suggestion", "Mass Suggestion", "Hypnotism", "Hypnotic Pattern", "Scare", "Fire Charm"),
  ...all(BEGUILING, "Animal Friendship", "Forget", "Improved Phantasmal Force", "Spectral Force", "Emotion"),
  ...all(RESISTED, "Fire Storm", "Fire Trap", "Incendiary Cloud", "Meteor Swarm", "Dispel Good"),
  ...all(SOME_SAVE, "Command", "Color Spray", "Chaos", "Prismatic Spray", "Symbol"),
};

/** Where an AD&D cleric's spell differs from a magic-user's of the same name. */
export const ADND_CLERIC_POWERS: Record<string, PowerRow> = {
  "Hold Person": lasting(HOLD, "4 rounds + 1 round/level", "60'"),
  "Protection from Evil": { ...ADND_SPELL_POWERS["Protection from Evil"], duration: "3 rounds/level" },
  "Protection from Evil 10' Radius": { ...ADND_SPELL_POWERS["Protection from Evil"], duration: "1 turn/level" },
  "Protection from Good": { ...ADND_SPELL_POWERS["Protection from Good"], duration: "3 rounds/level" },
  "Protection from Good 10' Radius": { ...ADND_SPELL_POWERS["Protection from Good"], duration: "1 turn/level" },
  Light: DAZZLE,
  Darkness: DAZZLE,
};

const WAND_CONE: PowerRow = { save: "saveWands", shape: "cone", size: 60, width: 30 };
const PARALYSING: PowerRow = { ...WAND_CONE, nature: "paralysis", condition: "paralysed", duration: "6 turns" };

/** What follows "potion of" or "wand of", where that is not a spell. */
export const DEVICE_POWERS: Record<string, PowerRow> = {
  Healing: cure("1d6+1"),
  "Super-Healing": cure("3d6+3"),
};

export const ADND_DEVICE_POWERS: Record<string, PowerRow> = {
  Healing: cure("2d4+2"),
  "Extra-Healing": cure("3d8+3"),
};

export const WAND_POWERS: Record<string, PowerRow> = {
  Cold: { ...WAND_CONE, onSave: "half", damage: "6d6", nature: "cold" },
  Fear: { ...WAND_CONE, condition: "fleeing", duration: "30 rounds" },
  Paralysis: PARALYSING,
  Paralyzation: PARALYSING,
  Paralysation: PARALYSING,
};

export const SECOND_EDITION_POWERS: Record<string, PowerRow> = {
  "Burning Hands": { save: "saveSpells", onSave: "half", damage: "1d3", nature: "fire", byHand: "perLevel" },
};
