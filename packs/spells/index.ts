import type { Edition } from "../../src/classic/actor.ts";
import { listedSpells, type Family, type ListedSpell, type Shelf } from "../../src/classic/spells.ts";
import { spellSlug } from "../../src/convert/catalogued.ts";
import { packUuid } from "../../src/model/packs.ts";
import { folderId, foldersOn, type PackContent, type PackDocument } from "../content.ts";
import { packItem } from "../item.ts";

const FAMILIES: Record<Family, string> = { basic: "Rules Cyclopedia and B/X", advanced: "AD&D" };

const SHELVES: Record<Shelf, string> = {
  cleric: "Cleric",
  druidic: "Druid",
  magical: "Magic-User",
  illusionist: "Illusionist",
  laterPriest: "Priest (2e additions)",
  laterMagical: "Wizard (2e additions)",
};

/** Three deep, which is as deep as Foundry lets a pack's folders go. */
function pathOf({ family, shelf, level }: ListedSpell): string[] {
  return [FAMILIES[family], SHELVES[shelf], `Level ${level}`];
}

function editionOf({ family, shelf }: ListedSpell): Edition {
  if (family === "basic") return "rc";
  return shelf === "laterPriest" || shelf === "laterMagical" ? "adnd2e" : "adnd1e";
}

function linkToOtherForm(spell: ListedSpell, next: ListedSpell | undefined): string {
  const link = (name: string): string => `@UUID[${packUuid("spells", spellSlug({ ...spell, name }))}]{${name}}`;
  if (spell.reverses) return `<p>The reverse of ${link(spell.reverses)}.</p>`;
  return next?.reverses === spell.name ? `<p>Reversed, it is ${link(next.name)}.</p>` : "";
}

function spellDocument(spell: ListedSpell, next: ListedSpell | undefined): PackDocument & { system: object } {
  const { name, list, shelf } = spell;
  const castAs = shelf === "illusionist" ? { name: shelf, level: 1 } : undefined;
  const source = packItem("spells", spellSlug(spell), { type: "spell", name, list }, editionOf(spell), castAs);
  const description = source.system.description + linkToOtherForm(spell, next);
  const system = { ...source.system, description, prepared: 0 };
  return { ...source, system, folder: folderId("spells", pathOf(spell)) };
}

export function content(): PackContent {
  const spells = listedSpells();
  return {
    documents: spells.map((spell, index) => spellDocument(spell, spells[index + 1])),
    folders: foldersOn("spells", spells.map(pathOf)),
  };
}
