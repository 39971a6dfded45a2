import type { PackFolder } from "../../shared/protocol.ts";
import { session } from "../core/session.ts";
import { watch } from "../core/signals.ts";
import type { CompendiumCollection } from "../world/pack.ts";
import { packs } from "../world/world.ts";
import { byId, h, icon } from "./dom.ts";
import { folderRow } from "./listing.ts";

function packRow(pack: CompendiumCollection): HTMLElement {
  const onclick = (): void => {
    pack.render(true);
  };
  return h(
    "li",
    { class: "directory-item entry compendium", "data-pack": pack.collection },
    h("a", { class: "entry-name", onclick }, pack.title),
    icon(`fa-solid fa-${pack.locked ? "lock" : "lock-open"}`),
  );
}

// fvtt-types 14, common/packages/base-package: `packFolders` nest, and name their packs without the package's id.
function rows(): HTMLElement[] {
  const loose = new Set(packs.filter(({ visible }) => visible).sort((a, b) => a.title.localeCompare(b.title)));
  const draw = ({ name, sorting, packs: names = [], folders = [] }: PackFolder): HTMLElement[] => {
    const listed = names.flatMap((pack) => packs.get(`${session.manifest.id}.${pack}`) ?? []);
    const own = (sorting === "m" ? listed : [...loose].filter((pack) => listed.includes(pack))).filter((pack) =>
      loose.delete(pack),
    );
    const inner = [...folders.flatMap(draw), ...own.map(packRow)];
    return inner.length > 0 ? [folderRow(name, inner)] : [];
  };
  const foldered = (session.manifest.packFolders ?? []).flatMap(draw);
  return [...foldered, ...[...loose].map(packRow)];
}

export function startCompendiums(): void {
  const list = h("ol", { class: "directory-list plain", "data-empty": "There are no compendiums." }, ...rows());
  byId("compendiums").append(list);
  watch(["settings"], () => {
    list.replaceChildren(...rows());
  });
  watch(["packs"], () => {
    for (const pack of packs) if (pack.visible) pack.render();
  });
}
