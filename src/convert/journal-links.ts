import { packUuid, stableId } from "../model/packs.ts";
import { FAMILIES, OTHER_FAMILIES, SKILLS, type Family, type ListedSkill } from "../rules/creatures/skill-list.ts";
import { isKeyOf } from "../shared/lists.ts";

export function rulesPageId(guide: string, section: string): string {
  return stableId("rules", guide, section);
}

/** A section of `docs/<guide>.md`, which is a page of that guide's entry in the rules compendium. */
export function rulesPageUuid(guide: string, section: string): string {
  return `${packUuid("rules", guide)}.JournalEntryPage.${rulesPageId(guide, section)}`;
}

/** Returns the page and heading that describe a skill. Both come from keys, so they work in any language. */
export function skillPlace(kind: ListedSkill | Family): { section: string; anchor: string } {
  return {
    section: isKeyOf(OTHER_FAMILIES, kind) ? "other-skills" : { ...SKILLS, ...FAMILIES }[kind].bundle,
    anchor: kind.replace(/[A-Z]/g, "-$&").toLowerCase(),
  };
}

export function skillEntryLink(kind: ListedSkill | Family): string {
  const { section, anchor } = skillPlace(kind);
  return `${rulesPageUuid("skills", section)}#${anchor}`;
}
