import { expect, test } from "vitest";
import { actorIn, actorsIn, oseActor } from "./reading.ts";

const ORC = "Orc: AC 6; HD 1; hp 5; MV 120' (40'); #AT 1; D 1-6; ML 8";

test.each([
  ["NA 2d4 (1d6 × 10); TT D", "2d4 (1d6 × 10)", "D"],
  ["NA 1-6 (2-12), TT R (C)", "1-6 (2-12)", "R (C)"],
  ["No. Appearing: 30-300; Treasure Type: Qx5, C", "30-300", "Qx5, C"],
  ["No. Enc.: 2d4; Hoard Class: XIX", "2d4", "XIX"],
])("R41 a stat block's %j gives the number appearing and the treasure type", (text, appearing, treasure) => {
  const actor = actorIn(`${ORC}; ${text}`);
  expect([actor.appearing?.replace("x", "×"), actor.treasure]).toEqual([appearing, treasure]);
  expect(actor.notes).toBeUndefined();
});

test.each(["A chest of 200 gp", "200 gp", "None"])("R41 treasure of %j is no type, and stays a note", (text) => {
  const actor = actorIn(`${ORC}; Treasure: ${text}`);
  expect(actor).not.toHaveProperty("treasure");
  expect(actor.notes).toContain(text);
});

test("R41 a table's columns give both", () => {
  const [orc] = actorsIn("Name,AC,HD,No. Appearing,Treasure Type\nOrc,6,1,2d4,D\nOgre,5,4+1,1d6,C", "foes.csv");
  expect(orc).toMatchObject({ appearing: "2d4", treasure: "D" });
});

test("R41 an OSE monster gives both, the type from the label of its table's link", () => {
  const treasure = { table: "@Compendium[tables.abc]{Treasure Type E}", type: "" };
  const monster = oseActor("monster", { details: { appearing: { d: "1d6", w: "2d6" }, treasure } });
  expect(actorIn(JSON.stringify(monster))).toMatchObject({ appearing: "1d6 (2d6)", treasure: "E" });
});
