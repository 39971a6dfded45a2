import { standingView } from "../../characters/views/standing.ts";
import { langKey, translate } from "../core/i18n.ts";
import { SkillFilter } from "../ui/skill-filter.ts";
import { actorPart, SimgensActorSheet } from "./actor-sheet.ts";

export class CharacterSheet extends SimgensActorSheet {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["simgens-character"],
    position: { width: 760, height: 720 },
    window: {
      controls: [
        { action: "hackmaster", icon: "fa-solid fa-scroll", label: langKey("Hack.title"), ownership: "OWNER" },
      ],
    },
    actions: {
      async hackmaster(this: CharacterSheet): Promise<void> {
        await (await import("../features/hackmaster/actor.ts")).convertActor(this.actor);
      },
    },
  };

  static PARTS = {
    header: actorPart("header"),
    rail: actorPart("rail"),
    tabs: actorPart("tabs"),
    combat: actorPart("combat"),
    skills: actorPart("skills"),
    gear: actorPart("gear"),
    spells: actorPart("spells"),
    notes: actorPart("notes"),
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "combat" }, { id: "skills" }, { id: "gear" }, { id: "spells" }, { id: "notes" }],
      initial: "combat",
      labelPrefix: "SIMGENS.Tab",
    },
  };

  protected readonly skillFilter = new SkillFilter(false);

  protected override async _prepareContext(
    options: Parameters<SimgensActorSheet["_prepareContext"]>[0],
  ): ReturnType<SimgensActorSheet["_prepareContext"]> {
    const record = this.actor.toRecord(null);
    const pace = game.settings.get("simgens", "pace");
    const standing = record?.type === "character" && standingView(record.system, pace, translate);
    return Object.assign(await super._prepareContext(options), { tabs: this._prepareTabs("primary"), standing });
  }
}
