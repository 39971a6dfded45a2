/** A heading's words for a rule whose row has no subject. Plain words only, so that Foundry's anchor is sure. */
// prettier-ignore
export const SUBJECTS: Record<string, string> = {
  R1: "The opposed roll", R2: "Competency", R3: "Ability bonuses", R4: "Difficulty", R5: "Bare abilities",
  R6: "Other abilities and skills", R7: "The range of a skill", R8: "What stays", R9: "Chances as skills",
  R10: "Weapon skills", R11: "Armour skills", R12: "Spell skills", R13: "Saving throws", R14: "Thieves",
  R15: "Other chances", R16: "Monsters", R17: "Several classes", R18: "Award points", R19: "Levels",
  R20: "Forcing things", R21: "Finding and listening", R22: "Surprise", R23: "Armour checks", R24: "Spell slots",
  R25: "Weak casters", R26: "Saves", R27: "Turning undead", R28: "Attacks", R29: "Damage", R30: "Punches",
  R31: "Grappling", R32: "Wrestling", R33: "Breaking free", R34: "Manoeuvres", R35: "Attacks a turn", R36: "Dying",
  R37: "Initiative", R38: "Everything else", R39: "Time", R40: "Movement", R41: "Value points", R42: "Burdens",
  R43: "Wandering monsters", R44: "Battles",
};
