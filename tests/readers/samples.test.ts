import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { translate } from "../../src/cli/english.ts";
import { convertToSimgens } from "../../src/convert/index.ts";
import { readInputs } from "../../src/readers/index.ts";

const FOLDER = new URL("../../samples/", import.meta.url);

it("imports the sample party and the cellar with no warnings", () => {
  const inputs = readdirSync(FOLDER).map((file) => ({ file, content: readFileSync(new URL(file, FOLDER)) }));
  const { actors, problems } = readInputs(inputs);
  expect(problems).toEqual([]);
  expect(actors).toHaveLength(9);
  expect(actors.flatMap((actor) => convertToSimgens(actor, { translate }).warnings)).toEqual([]);
});
