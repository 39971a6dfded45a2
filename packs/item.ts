import type { ClassicActor, Edition } from "../src/classic/actor.ts";
import type { ClassicItem } from "../src/classic/items.ts";
import { translate } from "../src/cli/english.ts";
import { convertToSimgens } from "../src/convert/index.ts";
import { packUuid, stableId, type PackName } from "../src/model/packs.ts";
import type { ItemSource } from "../src/model/stored.ts";
import { blankActor } from "../src/readers/blank-actor.ts";

/** What an import would make of one item, which must be matched to the very document that it becomes. */
export function packItem(
  pack: PackName,
  slug: string,
  item: ClassicItem,
  edition: Edition,
  castAs?: ClassicActor["castAs"],
): ItemSource {
  const classic = { ...blankActor(item.name, edition), items: [item], castAs };
  const { actor } = convertToSimgens({ classic, source: { file: "", format: "compendium" } }, { translate });
  const source = actor.items.find(({ _stats }) => _stats?.compendiumSource === packUuid(pack, slug));
  if (!source) throw new Error(`An imported "${item.name}" would not be matched to ${slug}.`);
  // Foundry sets the pointer on each copy that is taken from the pack.
  delete source._stats;
  return { ...source, _id: stableId(pack, slug) };
}
