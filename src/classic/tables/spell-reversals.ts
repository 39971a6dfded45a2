/** On each list, the name of a reversible spell's other form. */
export type Reversals = Partial<Record<string, Partial<Record<string, string>>>>;

// prettier-ignore
export const REVERSALS: Reversals = {
  cleric: {
    "Cure Light Wounds": "Cause Light Wounds", "Cure Serious Wounds": "Cause Serious Wounds",
    "Cure Critical Wounds": "Cause Critical Wounds", "Cure Disease": "Cause Disease", Light: "Darkness",
    "Remove Fear": "Cause Fear", Bless: "Blight", "Hold Person": "Free Person", "Know Alignment": "Confuse Alignment",
    "Continual Light": "Continual Darkness", "Remove Curse": "Curse", "Neutralize Poison": "Create Poison",
    Quest: "Remove Quest", "Raise Dead": "Finger of Death", Barrier: "Remove Barrier", "Speak with Monsters": "Babble",
    "Raise Dead Fully": "Obliterate", Restore: "Life Drain",
  },
  magical: {
    Light: "Darkness", "Continual Light": "Continual Darkness", ESP: "Mindmask", Haste: "Slow",
    "Hold Person": "Free Person", "Growth of Plants": "Shrink Plants", "Remove Curse": "Curse", Dissolve: "Harden",
    "Hold Monster": "Free Monster", Geas: "Remove Geas", "Stone to Flesh": "Flesh to Stone",
    "Magic Door": "Magic Lock", "Mass Invisibility": "Appear", "Mass Charm": "Remove Charm",
    "Mind Barrier": "Open Mind", Gate: "Close Gate",
  },
};

/** Under OSRIC's names. */
// prettier-ignore
export const ADND_REVERSALS: Reversals = {
  cleric: {
    "Cure Light Wounds": "Cause Light Wounds", "Cure Serious Wounds": "Cause Serious Wounds",
    "Cure Critical Wounds": "Cause Critical Wounds", "Cure Disease": "Cause Disease", "Detect Evil": "Detect Good",
    "Protection from Evil": "Protection from Good",
    "Protection from Evil 10' Radius": "Protection from Good 10' Radius", Bless: "Curse",
    "Create Water": "Destroy Water", Light: "Darkness", "Purify Food and Drink": "Spoil Food and Drink",
    "Remove Fear": "Cause Fear", "Detect Charm": "Conceal Charm", "Know Alignment": "Conceal Alignment",
    "Continual Light": "Continual Darkness", "Cure Blindness": "Cause Blindness", "Remove Curse": "Bestow Curse",
    "Detect Lie": "Glibness", "Lower Water": "Raise Water", "Neutralize Poison": "Poison",
    "Sticks to Snakes": "Snakes to Sticks", Tongues: "Blither", "Dispel Evil": "Dispel Good",
    "Raise Dead": "Slay Living", "True Seeing": "False Seeing", "Find the Path": "Hide the Path", Heal: "Harm",
    "Holy Word": "Unholy Word", Regenerate: "Wither", Restoration: "Energy Drain", Resurrection: "Surcease",
  },
  druidic: {
    "Cure Light Wounds": "Cause Light Wounds", "Cure Serious Wounds": "Cause Serious Wounds",
    "Cure Critical Wounds": "Cause Critical Wounds", "Cure Disease": "Cause Disease",
    "Purify Water": "Contaminate Water", "Heat Metal": "Chill Metal", "Neutralize Poison": "Poison",
    "Water Breathing": "Air Breathing", "Produce Fire": "Quench Fire", "Animal Growth": "Reduce Animal",
    "Sticks to Snakes": "Snakes to Sticks", "Transmute Rock to Mud": "Transmute Mud to Rock",
    "Conjure Fire Elemental": "Dismiss Fire Elemental", "Conjure Earth Elemental": "Dismiss Earth Elemental",
    "Fire Storm": "Fire Quench",
  },
  magical: {
    "Detect Evil": "Detect Good", "Protection from Evil": "Protection from Good",
    "Protection from Evil 10' Radius": "Protection from Good 10' Radius", "Comprehend Languages": "Confuse Languages",
    Enlarge: "Reduce", "Read Magic": "Encrypt Magic", Tongues: "Babble", "Water Breathing": "Air Breathing",
    "Remove Curse": "Bestow Curse", "Animal Growth": "Reduce Animal", "Transmute Rock to Mud": "Transmute Mud to Rock",
    "Lower Water": "Raise Water", "Stone to Flesh": "Flesh to Stone",
  },
};
