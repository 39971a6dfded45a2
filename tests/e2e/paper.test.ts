import { expect, onTestFinished, test } from "vitest";
import { readyMade } from "../../packs/characters/index.ts";
import { pagesHtml } from "../../src/paper/html.ts";
import { pagesMarkdown } from "../../src/paper/markdown.ts";
import { rosterPage } from "../../src/paper/roster.ts";
import { sheetPage } from "../../src/paper/sheet.ts";
import { launchBrowser } from "../../tools/browser.ts";
import { recordOf, t } from "../support/creatures.ts";

test.each([
  ["Wick", "Backstab", "Backstab ×2"],
  ["Faelar Reed", "Infravision", "Infravision 60′"],
])("S62 the roster and the sheet of %s say %s once", (name, word, line) => {
  const record = recordOf({ actor: readyMade().find((actor) => actor.name === name) });
  for (const page of [rosterPage("Party", [{ name: "", occupants: [{ record }] }], t), sheetPage(record, t)]) {
    const text = pagesMarkdown([page]);
    expect([text.split(word).length - 1, text.includes(line)]).toEqual([1, true]);
  }
});

test("S62 the nine ready-made characters print on a page each, on A4 and on Letter", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(pagesHtml(readyMade().map((actor) => sheetPage(recordOf({ actor }), t))));
  const pagesOn = async (format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
  expect([await pagesOn("A4"), await pagesOn("Letter")]).toEqual([9, 9]);
});
