import { expect, test } from "vitest";
import {
  button,
  configure,
  fill,
  GENERATIONS,
  importText,
  ODO,
  openTable,
  rollButton,
  stored,
  textOf,
} from "./table.ts";

test.each(GENERATIONS)(
  "v%i: a player builds on a blank, levels, spends points and undoes the level",
  async (generation) => {
    const { host, gm, join } = await openTable(generation);
    const player = await join("player1");
    await player.runMacro("Build a Character");
    await expect.poll(() => player.notifications()).toEqual([expect.stringContaining("Ask the GM")]);
    await gm.page.evaluate(async () => void (await Actor.create({ name: "Blank", type: "character" })));
    await gm.giveActor("Blank", "player1");
    await configure(gm, { pace: 1, weaponSkills: "choices" });

    const sheet = await player.openSheet("Blank");
    await button(sheet, "Build this character").click();
    const builder = player.page.locator(".simgens-builder");
    await builder.getByLabel("Name").fill("Ada <b>");
    await builder.getByLabel("Class").selectOption("elf");
    await builder.getByLabel("INT", { exact: true }).fill("8");
    await textOf(builder.locator(".remarks")).toContain("at least INT 9");
    await builder.getByLabel("INT", { exact: true }).fill("16");
    await builder.getByLabel("Class").selectOption("magic-user");
    await player.queueDice(...Array(15).fill(4), 3, 4, 4, 4, 9);
    await button(builder, "Next").click();
    await textOf(player.lastCard()).toContain("STR 12, INT 16, WIS 12");

    await builder.getByRole("checkbox", { name: "Staff" }).check();
    await button(builder, "One more: Medicine").dblclick();
    await textOf(builder.locator(".totals")).toMatch(/Points left 7 Gold left 120/i);
    await button(builder, "Next").click();
    await button(builder, "Buy the usual kit").click();
    await button(builder, "Next").click();
    await builder.getByLabel("Sleep", { exact: true }).check();
    await button(builder, "Create character").click();
    await builder.waitFor({ state: "detached" });
    const first = stored(host, "Ada <b>");
    expect(first.system).toMatchObject({
      hp: { max: 3 },
      skills: { striking_staff: { base: 10 }, medicine: { bought: 2 } },
    });
    expect(first.items.map(({ name }) => name)).toEqual(expect.arrayContaining(["Staff", "Backpack", "Sleep"]));

    await gm.runMacro("Finish an Adventure");
    const reward = gm.page.locator(".simgens-reward");
    await fill(reward.getByLabel("Award points for each"), 2);
    await button(reward, "Give").click();
    await textOf(gm.lastCard()).toContain("Due a level: Ada <b>.");

    await button(sheet, "A level is due").click();
    const level = player.page.locator(".simgens-level");
    await textOf(level.locator(".changes")).toBe("Spells, Magical 8 9 Magical slots 1 2");
    await player.queueDice(4, 6, 5);
    await button(level, "Level up").click();
    await textOf(player.lastCard()).toContain("Hit points +4, award points +11.");

    await button(sheet, "Award points 20").click();
    const awards = player.page.locator(".simgens-awards");
    await button(awards, "One more: Spells, Magical").click();
    await button(awards, "One more: Riding").click();
    await textOf(awards.locator(".unspent")).toBe("14");
    await button(awards, "Refund Riding +1").click();
    await textOf(awards.locator(".unspent")).toBe("15");
    await awards.locator('[data-action="close"]').click();

    await button(sheet, "Level up").click();
    await button(level, "Undo level 2").click();
    await button(sheet, "Award points 4").waitFor();
    expect(stored(host, "Ada <b>").system).toMatchObject({
      classes: [{ level: 1 }],
      hp: { value: 3, max: 3 },
      skills: { spellsMagical: { base: 8, bought: 1 } },
      advancement: { adventures: 1, steps: [] },
    });
  },
);

test.each(GENERATIONS)(
  "v%i: the GM makes an NPC in one click, drains it, and imports with points",
  async (generation) => {
    const { host, gm } = await openTable(generation);
    await configure(gm, { importedPoints: "average" });
    await importText(gm, ODO);
    expect(stored(host, "Odo").system.advancement.startingPoints).toBe(5);

    await gm.runMacro("Make NPCs");
    const dialog = gm.page.locator(".simgens-npcs");
    await dialog.getByLabel("Level").fill("4");
    await button(dialog, "Thief").click();
    const sheet = gm.page.locator(".simgens-character");
    await textOf(sheet.locator(".masthead .facts")).toContain("Thief 4");
    await rollButton(sheet, /sword/i).waitFor();

    const thief = () => host.snapshot().actors.find(({ name }) => name !== "Odo").system;
    await button(sheet, "Level up").click();
    const level = gm.page.locator(".simgens-level");
    await level.getByLabel("Energy drain").check();
    await button(level, "Drain the level").click();
    await textOf(sheet.locator(".masthead .facts")).toContain("Thief 3");
    // Its award points are spent at random, and those bought stay.
    expect(thief().skills.deciphering?.base ?? 0).toBe(0);
    await level.waitFor({ state: "detached" });
    await button(sheet, "Level up").click();
    await button(level, "Undo the drain to level 3").click();
    await expect.poll(() => thief().skills.deciphering?.base).toBe(16);

    await gm.page.evaluate(async () => void (await game.simgens.makeNpcs("a party of five at level 3")));
    expect(await gm.tokens().count()).toBe(7);
  },
);
