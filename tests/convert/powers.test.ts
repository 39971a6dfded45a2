import { describe, expect, test } from "vitest";
import { SPELL_LISTS } from "../../src/classic/items.ts";
import { spellEffect } from "../../src/classic/spell-effects.ts";
import { spellLevel } from "../../src/classic/spells.ts";
import { BX_SPELL_POWERS, SPELL_POWERS } from "../../src/classic/tables/spell-powers.ts";
import { SPELL_NAMES } from "../../src/classic/tables/spells.ts";
import { doesSomething } from "../../src/rules/magic/power.ts";
import { durationOf } from "../../src/rules/world/duration.ts";
import { convert, convertText } from "../support/creatures.ts";

const itemFrom = (item, edition = "rc") => convert({ edition, items: [item] }).actor.items[0].system;
const spell = (name, changes = {}, edition = "rc") => itemFrom({ type: "spell", name, ...changes }, edition);
const gear = (name) => itemFrom({ type: "gear", name });
const itemsOf = (name, entries) => convertText(`${name}: AC 5; HD 6; hp 30; Save F6; ${entries}`).actor.items;

describe("spells", () => {
  test("R26 a fireball is a d6 a level, halved by a save", () => {
    const power = { save: "saveSpells", onSave: "half", damage: "1d6", scaling: "perLevel", nature: "fire", size: 20 };
    expect(spell("Fire Ball")).toMatchObject({ range: "240'", spent: 0, power });
  });

  test("R26 a reversed spell has its own power, and its save is not the plain form's", () => {
    expect(spell("Cure Light Wounds (Cause Light Wounds)").power).toMatchObject({ damage: "1d6+1", heals: true });
    expect(spell("Cause Light Wounds")).toMatchObject({ range: "Touch", power: { damage: "1d6+1", heals: false } });
    expect(spell("Cause Light Wounds").description).toContain("Left to the GM");
    expect(["Flesh to Stone", "Stone to Flesh"].map((name) => doesSomething(spell(name).power))).toEqual([true, false]);
  });

  test("R39 the duration is the source's, else that of the spell's list and edition", () => {
    expect(spell("Hold Person", { list: "cleric" }).power.duration).toBe("9 turns");
    expect(durationOf(spell("Hold Person", { list: "magical" }).power.duration, 5).fixed).toBe(1000);
    expect(spell("Shield", { duration: "3 turns" }).power.duration).toBe("3 turns");
    expect(spell("Magic Missile", {}, "bx").power.duration).toBe("1 turn");
  });

  test("R39 death doesn't wear off with the cloud", () => {
    expect(durationOf(spell("Cloudkill", { duration: "6 turns" }).power.duration, 9)).toBeUndefined();
  });

  test("the tables agree on the spells' names, and each timed effect can be counted", () => {
    for (const name of Object.keys({ ...SPELL_POWERS, ...BX_SPELL_POWERS }))
      expect(
        SPELL_LISTS.some((list) => spellLevel(list, name)),
        name,
      ).toBe(true);
    for (const list of SPELL_LISTS) {
      for (const name of SPELL_NAMES[list].flat()) {
        const { range, power } = spellEffect("rc", list, { name });
        expect(range, name).not.toBe("");
        const isTimed = power.modifiers.length > 0 || ["asleep", "paralysed", "entangled"].includes(power.condition);
        if (isTimed) expect(durationOf(power.duration, 5), name).toBeDefined();
      }
    }
  });

  test("R24 a stat block's spells are prepared, beside a caster level too", () => {
    const spells = itemsOf("Hag", "D 1-6. Spells: as MU5: sleep, magic missile (x2).").filter(
      ({ type }) => type === "spell",
    );
    expect(spells.map(({ system }) => system.prepared)).toEqual([1, 2]);
  });
});

describe("R38 monsters' attacks", () => {
  test.each([
    ["Viper", "D 1-4 + poison", { save: "saveDeath", nature: "poison", condition: "dead", competency: null }],
    ["Spider", "D 1-8 + poison (save at +2)", { condition: "dead", competency: 8 }],
    ["Giant centipede", "D poison", { condition: "poisoned" }],
    ["Wasp", "D 1-4; SA poison (sick for 2 days)", { condition: "poisoned", duration: "2 days" }],
    ["Wasp", "D 1-4; SA poison (death in 1d4 turns)", { condition: "poisoned", duration: "" }],
    [
      "Lurker",
      "D 1-4 + paralysis for 2-8 turns",
      { save: "saveParalysis", condition: "paralysed", duration: "2-8 turns" },
    ],
    ["Fowl", "D 1-6 + petrification", { save: "saveParalysis", condition: "petrified" }],
    ["Toad", "D 1-4; SD immune to poison", { save: null, condition: null }],
  ])("%s, %s", (name, entries, power) => {
    expect(itemsOf(name, `#AT 1 bite; ${entries}`)[0].system.power).toMatchObject(power);
  });

  test("a dragon breathes its hit points three times a day", () => {
    const breath = itemsOf("Red dragon", "#AT 1 bite or breath; D 4-32").at(-1).system;
    expect(breath.power).toMatchObject({ save: "saveBreath", onSave: "half", scaling: "currentHp", nature: "fire" });
    expect(breath.uses).toEqual({ spent: 0, max: 3 });
  });

  test("a breath listed as a weapon joins the feature that describes it", () => {
    const items = [
      { type: "weapon", name: "Breath", damage: "2d6" },
      { type: "feature", name: "Icy breath", description: "A 40' x 20' cone, twice a day." },
      { type: "feature", name: "Water breathing" },
    ];
    const [breath, other, ...rest] = convert({ items }).actor.items;
    expect(breath.system).toMatchObject({
      uses: { max: 2 },
      power: { damage: "2d6", nature: "cold", shape: "cone", size: 40, width: 20 },
    });
    expect([breath.type, doesSomething(other.system.power), rest]).toEqual(["feature", false, []]);
  });

  test("a gaze takes its save's penalty", () => {
    const gaze = itemsOf("Idol", "D 1-6; SA gaze (save vs. petrification at -2)").at(-1).system;
    expect(gaze.power).toMatchObject({ save: "saveParalysis", condition: "petrified", competency: 12 });
  });
});

describe("R38 possessions", () => {
  test("the first weapon is in hand, and silver goes by the name", () => {
    const items = ["Sword", "Silver dagger"].map((name) => ({ type: "weapon", name }));
    expect(convert({ items }).actor.items.map(({ system }) => [system.equipped, system.silver])).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test("potions, scrolls and wands", () => {
    expect(gear("2 potions of healing")).toMatchObject({
      quantity: 2,
      consumable: true,
      power: { damage: "1d6+1", heals: true },
    });
    expect(gear("Wand of fire balls (9 charges)")).toMatchObject({
      consumable: false,
      uses: { max: 9 },
      power: { save: "saveWands", level: 6 },
    });
    expect(gear("Scroll of fireball").power.level).toBe(5);
    expect(gear("Scroll of lightning bolt (cast at 8th level)").power.level).toBe(8);
    expect(gear("Scroll case").consumable).toBe(false);
    expect(gear("Ring of protection +1").modifiers).toEqual([]);
  });

  test("ammunition is counted", () => {
    const names = ["12 arrows", "Quiver of 8 arrows", "Quarrels", "Silver arrows"];
    expect(names.map((name) => gear(name).quantity)).toEqual([12, 8, 30, 1]);
  });
});
