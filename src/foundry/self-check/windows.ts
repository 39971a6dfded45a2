import { keysOf } from "../../shared/lists.ts";
import { message, type MessageId } from "../../shared/message.ts";
import { createItems, openSheet, callApi } from "../core/compat.ts";
import { ITEM_MODELS } from "../data/items.ts";
import { openTokenList } from "../ui/token-list.ts";
import type { Sample } from "./sample.ts";
import { needed, until, verify, type Step } from "./steps.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

/** Checks that the window is ours, has controls and styles, and shows no untranslated key. */
function inspect({ element }: Application): void {
  verify(element.matches(".simgens"), message("SelfCheck.Fault.foreign"));
  verify(element.querySelector(".window-content :is(button, input)"), message("SelfCheck.Fault.empty"));
  verify(getComputedStyle(element).getPropertyValue("--simgens-ink"), message("SelfCheck.Fault.unstyled"));
  const key = /SIMGENS\.[A-Z][\w.]+/.exec(element.textContent)?.[0];
  verify(!key, message("SelfCheck.Fault.untranslated", { key: key ?? "" }));
}

/** Opens a document's sheet, works with it, and closes it whatever happens. */
export async function withSheet(
  document: { sheet: unknown },
  work?: (element: HTMLElement) => Promise<void>,
): Promise<void> {
  const sheet = document.sheet as Application | null;
  try {
    await openSheet(document);
    verify(sheet?.rendered, message("SelfCheck.Fault.notOpen"));
    inspect(sheet);
    await work?.(sheet.element);
  } finally {
    await sheet?.close({ animate: false });
  }
}

async function turnTabs(element: HTMLElement): Promise<void> {
  for (const button of element.querySelectorAll<HTMLElement>("button[data-action=tab]")) {
    const { tab = "" } = button.dataset;
    button.click();
    await until(
      () => element.querySelector(`.tab.active[data-tab="${tab}"]`),
      message("SelfCheck.Fault.noTab", { tab }),
    );
  }
}

async function openItem(owner: Actor.Implementation, type: string): Promise<void> {
  const item = owner.items.find((each) => each.type === type) ?? (await createItems(owner, [{ name: type, type }]))[0];
  verify(item, message("SelfCheck.Fault.notMade"));
  await withSheet(item);
}

export function sheetSteps(sample: Sample): Step[] {
  const step = (label: string, run: Step["run"]): Step => ({
    name: message("SelfCheck.Step.sheet", { name: game.i18n.localize(label) }),
    run,
  });
  return [
    step("TYPES.Actor.character", () => withSheet(needed(sample.hero), turnTabs)),
    step("TYPES.Actor.monster", () => withSheet(needed(sample.monster))),
    { name: message("SelfCheck.Step.tokenSheet"), run: () => withSheet(needed(sample.foe?.actor)) },
    ...keysOf(ITEM_MODELS).map((type) => step(`TYPES.Item.${type}`, () => openItem(needed(sample.hero), type))),
  ];
}

/** A window that the user already has open is inspected but not closed, so it keeps what was typed in it. */
async function openWindow(selector: string, open: () => Promise<unknown>): Promise<void> {
  const find = (): Application | undefined =>
    [...foundry.applications.instances.values()].find((each) => each.rendered && each.element.matches(selector));
  const own = find();
  try {
    if (!own) await open();
    inspect(await until(find, message("SelfCheck.Fault.notOpen")));
  } finally {
    if (!own) await find()?.close({ animate: false });
  }
}

export function windowSteps(): Step[] {
  const windows: [MessageId, string, () => Promise<unknown>][] = [
    ["Import.title", ".simgens-importer", () => callApi("openImporter")],
    ["Quick.title", ".simgens-quick", () => callApi("quickMonster")],
    ["Builder.title", "#simgens-builder-new", () => callApi("openBuilder")],
    ["Npc.title", "#simgens-npcs", () => callApi("makeNpcs")],
    ["Party.title", "#simgens-party", () => callApi("openParty")],
    ["Tokens.title", "#simgens-tokens", () => openTokenList()],
    ["Surprise.title", "#simgens-surprise", () => callApi("openSurprise")],
    ["Battle.title", "#simgens-battle", () => callApi("openBattle")],
    ["Reward.title", "#simgens-reward", () => callApi("openReward")],
    ["Treasure.title", "#simgens-treasure", () => callApi("openTreasure")],
    ["Odds.title", "#simgens-odds", () => callApi("openOdds")],
    ["Hazard.title", ".simgens-roll", () => callApi("openHazard")],
    ["Hack.title", "#simgens-hackmaster-start", () => callApi("openHackMaster")],
  ];
  return windows.map(([title, selector, open]) => ({
    name: message("SelfCheck.Step.window", { name: message(title) }),
    run: () => openWindow(selector, open),
  }));
}
