import { wareItem, wares, type Ware } from "../../src/classic/catalogue.ts";
import type { ClassicItem } from "../../src/classic/items.ts";
import { familyOf } from "../../src/classic/spells.ts";
import { DEVICE_KEYS } from "../../src/classic/tables/prices.ts";
import { translate } from "../../src/cli/english.ts";
import { wareSlug } from "../../src/convert/catalogued.ts";
import { message } from "../../src/shared/message.ts";
import { folderId, foldersOn, type PackContent } from "../content.ts";
import { packItem } from "../item.ts";

const EDITIONS = [
  ["rc", "Rules Cyclopedia and B/X"],
  ["adnd1e", "AD&D"],
] as const;

const KINDS: Record<Ware["kind"], string> = {
  weapon: "Weapons",
  ammunition: "Ammunition",
  armor: "Armour",
  gear: "Gear",
};

export function content(): PackContent {
  const entries = EDITIONS.flatMap(([edition, title]) => {
    const family = familyOf(edition);
    const sold = wares(edition).map((ware) => ({
      key: ware.key,
      kind: KINDS[ware.kind],
      item: wareItem(ware, translate),
    }));
    const found = DEVICE_KEYS[family].map((key) => {
      const item: ClassicItem = { type: "gear", name: translate(message(`Ware.${key}`)), ware: key };
      return { key, kind: "Potions, Scrolls and Wands", item };
    });
    return [...sold, ...found].map(({ key, kind, item }) => ({
      path: [title, kind],
      source: packItem("equipment", wareSlug(family, key), item, edition),
    }));
  });
  return {
    documents: entries.map(({ path, source }) => ({
      ...source,
      system: { ...source.system, equipped: false },
      folder: folderId("equipment", path),
    })),
    folders: foldersOn(
      "equipment",
      entries.map(({ path }) => path),
    ),
  };
}
