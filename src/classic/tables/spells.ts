import type { SpellList } from "../items.ts";

/** The RC's spells, a row for each level from the first. */
// prettier-ignore
export const SPELL_NAMES: Record<SpellList, readonly (readonly string[])[]> = {
  cleric: [
    ["Cure Light Wounds", "Detect Evil", "Detect Magic", "Light", "Protection from Evil", "Purify Food and Water",
      "Remove Fear", "Resist Cold"],
    ["Bless", "Find Traps", "Hold Person", "Know Alignment", "Resist Fire", "Silence 15' Radius", "Snake Charm",
      "Speak with Animals"],
    ["Continual Light", "Cure Blindness", "Cure Disease", "Growth of Animal", "Locate Object", "Remove Curse",
      "Speak with the Dead", "Striking"],
    ["Animate Dead", "Create Water", "Cure Serious Wounds", "Dispel Magic", "Neutralize Poison",
      "Protection from Evil 10' Radius", "Speak with Plants", "Sticks to Snakes"],
    ["Commune", "Create Food", "Cure Critical Wounds", "Dispel Evil", "Insect Plague", "Quest", "Raise Dead",
      "Truesight"],
    ["Aerial Servant", "Animate Objects", "Barrier", "Create Normal Animals", "Cureall", "Find the Path",
      "Speak with Monsters", "Word of Recall"],
    ["Earthquake", "Holy Word", "Raise Dead Fully", "Restore", "Survival", "Travel", "Wish", "Wizardry"],
  ],
  druidic: [
    ["Detect Danger", "Faerie Fire", "Locate", "Predict Weather"],
    ["Heat Metal", "Obscure", "Produce Fire", "Warp Wood"],
    ["Call Lightning", "Hold Animal", "Protection from Poison", "Water Breathing"],
    ["Control Temperature 10' Radius", "Plant Door", "Protection from Lightning", "Summon Animals"],
    ["Anti-Plant Shell", "Control Winds", "Dissolve", "Pass Plant"],
    ["Anti-Animal Shell", "Summon Weather", "Transport Through Plants", "Turn Wood"],
    ["Creeping Doom", "Metal to Wood", "Summon Elemental", "Weather Control"],
  ],
  magical: [
    ["Analyze", "Charm Person", "Detect Magic", "Floating Disc", "Hold Portal", "Light", "Magic Missile",
      "Protection from Evil", "Read Languages", "Read Magic", "Shield", "Sleep", "Ventriloquism"],
    ["Continual Light", "Detect Evil", "Detect Invisible", "Entangle", "ESP", "Invisibility", "Knock", "Levitate",
      "Locate Object", "Mirror Image", "Phantasmal Force", "Web", "Wizard Lock"],
    ["Clairvoyance", "Create Air", "Dispel Magic", "Fireball", "Fly", "Haste", "Hold Person", "Infravision",
      "Invisibility 10' Radius", "Lightning Bolt", "Protection from Evil 10' Radius", "Protection from Normal Missiles",
      "Water Breathing"],
    ["Charm Monster", "Clothform", "Confusion", "Dimension Door", "Growth of Plants", "Hallucinatory Terrain",
      "Ice Storm/Wall of Ice", "Massmorph", "Polymorph Other", "Polymorph Self", "Remove Curse", "Wall of Fire",
      "Wizard Eye"],
    ["Animate Dead", "Cloudkill", "Conjure Elemental", "Contact Outer Plane", "Dissolve", "Feeblemind", "Hold Monster",
      "Magic Jar", "Passwall", "Telekinesis", "Teleport", "Wall of Stone", "Woodform"],
    ["Anti-Magic Shell", "Death Spell", "Disintegrate", "Geas", "Invisible Stalker", "Lower Water", "Move Earth",
      "Projected Image", "Reincarnation", "Stone to Flesh", "Stoneform", "Wall of Iron", "Weather Control"],
    ["Charm Plant", "Create Normal Monsters", "Delayed Blast Fireball", "Ironform", "Lore", "Magic Door",
      "Mass Invisibility", "Power Word Stun", "Reverse Gravity", "Statue", "Summon Object", "Sword",
      "Teleport Any Object"],
    ["Clone", "Create Magical Monsters", "Dance", "Explosive Cloud", "Force Field", "Mass Charm", "Mind Barrier",
      "Permanence", "Polymorph Any Object", "Power Word Blind", "Steelform", "Symbol", "Travel"],
    ["Contingency", "Create Any Monster", "Gate", "Heal", "Immunity", "Maze", "Meteor Swarm", "Power Word Kill",
      "Prismatic Wall", "Shapechange", "Survival", "Timestop", "Wish"],
  ],
};

const AFTER_BX = ["Analyze", "Entangle", "Create Air", "Clothform", "Woodform", "Stoneform", "Wall of Iron"];

/** B/X's spells, under the RC's names. */
// prettier-ignore
export const BX_SPELL_NAMES: Record<"cleric" | "magical", readonly (readonly string[])[]> = {
  cleric: [
    ...SPELL_NAMES.cleric.slice(0, 2),
    ["Continual Light", "Cure Disease", "Growth of Animal", "Locate Object", "Remove Curse", "Striking"],
    ["Create Water", "Cure Serious Wounds", "Neutralize Poison", "Protection from Evil 10' Radius", "Speak with Plants",
      "Sticks to Snakes"],
    ["Commune", "Create Food", "Dispel Evil", "Insect Plague", "Quest", "Raise Dead"],
  ],
  magical: SPELL_NAMES.magical.slice(0, 6).map((names, index) =>
    [...names.filter((name) => !AFTER_BX.includes(name)), ...(index === 5 ? ["Part Water"] : [])]),
};
