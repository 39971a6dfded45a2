import type { DeepPartial } from "fvtt-types/utils";
import type { Creature } from "../../rules/creature.ts";
import { SKILL_DRAG } from "../actions/hotbar.ts";
import { updateByPath, withHandlebars } from "../compat.ts";
import { langKey, translate } from "../i18n.ts";
import { setPoints } from "../money/currency.ts";
import { enrich, part } from "../templates.ts";
import { creatureOf } from "../views/creature.ts";
import { wholeNumber } from "../views/form-values.ts";
import { asKnown } from "../views/records.ts";
import { actorAt, currentTurn } from "../world.ts";
import { ACTOR_ACTIONS, itemOfRow } from "./actor-actions.ts";
import { explainOnFocus } from "./explain-on-focus.ts";
import { blanksToNull, refillIfNeeded } from "./blanks.ts";
import { acceptOrRefuse } from "./refusals.ts";
import type { SkillFilter } from "./skill-filter.ts";

import Sheet = foundry.applications.sheets.ActorSheetV2;

// prettier-ignore
const PARTIALS = [
  "abilities", "attack", "attacks", "bundles", "coins", "effects", "figure", "item-controls", "items", "notes", "notices",
  "options", "rest", "saves", "skill", "targets", "traits", "vitals",
];

export function actorPart(name: string): ReturnType<typeof part> {
  return part(`actor/${name}`, ...PARTIALS);
}

/** What the character and monster sheets share. */
export abstract class SimgensActorSheet extends withHandlebars(Sheet) {
  static override DEFAULT_OPTIONS: Sheet.DefaultOptions = {
    classes: ["simgens", "simgens-actor"],
    window: {
      resizable: true,
      controls: [{ action: "print", icon: "fa-solid fa-print", label: langKey("Paper.print"), ownership: "OWNER" }],
    },
    form: { submitOnChange: true },
    actions: {
      ...ACTOR_ACTIONS,
      async openShop(this: SimgensActorSheet): Promise<void> {
        if (this.isEditable) await (await import("../money/shop.ts")).openShop(this.actor);
      },
      async print(this: SimgensActorSheet): Promise<void> {
        (await import("../preparing/sheet.ts")).printSheet(this.actor);
      },
      async toggleEditing(this: SimgensActorSheet): Promise<void> {
        this.#isEditing = !this.#isEditing;
        await this.render();
      },
    },
  };

  protected abstract readonly skillFilter: SkillFilter;

  /** A monster made by hand opens ready to be filled in. A character offers the builder. */
  #isEditing = this.actor.isOfType("monster") && Object.keys(this.actor.system.skills).length === 0;

  protected override async _prepareContext(
    options: DeepPartial<Sheet.RenderOptions> & { isFirstRender: boolean },
  ): Promise<Sheet.RenderContext> {
    const [{ actorView }, { effectsView }] = await Promise.all([
      import("../views/actor.ts"),
      import("../views/states.ts"),
    ]);
    const context = await super._prepareContext(options);
    const whole = this.actor.toRecord();
    if (!whole) return context;
    const record = game.user.isGM ? whole : asKnown(whole);
    const partners = new Map<string, Creature>();
    for (const { grip } of record.effects) {
      const partner = (await actorAt(grip?.partner ?? ""))?.toCreature();
      if (partner) partners.set(partner.uuid, partner);
    }
    return Object.assign(context, actorView(record, translate, game.settings.get("simgens", "money")), {
      isEditing: this.#isEditing && this.isEditable,
      isLimited: this.actor.limited,
      system: record.system,
      filter: this.skillFilter,
      effects: effectsView(creatureOf(record), partners, currentTurn().turn, translate),
      notes: { field: this.actor.system.schema.getField("notes"), html: await enrich(record.system.notes, this.actor) },
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    explainOnFocus(this.element);
    this.skillFilter.listen(this.element);
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const { skill: subject } = (target as Partial<HTMLElement>).dataset ?? {};
      if (subject)
        dataTransfer?.setData("text/plain", JSON.stringify({ type: SKILL_DRAG, uuid: this.actor.uuid, subject }));
    });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    // Foundry disables every control for someone who may only look, even those that change nothing.
    for (const control of this.element.querySelectorAll("[data-for-viewers]")) control.removeAttribute("disabled");
    this.skillFilter.apply(this.element);
  }

  /** R41. What comes from a compendium or the directory may be bought. What comes from an actor is just handed over. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const isWare = !item.actor && "quantity" in item.system;
    if (!isWare || !this.isEditable || !this.actor.isOfType("character")) return super._onDropItem(event, item);
    return (await (await import("../money/buy.ts")).buyOrTake(this.actor, item)) ?? null;
  }

  protected override _processFormData(...submission: Parameters<Sheet["_processFormData"]>): object {
    blanksToNull(submission[2], this.actor.system.schema);
    return super._processFormData(...submission);
  }

  /** A field without a name is not the actor's: it is an item's, or the window's own. */
  protected override _onChangeForm(
    formConfig: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const field = event.target as HTMLInputElement;
    if (field.hasAttribute("data-for-viewers") || !acceptOrRefuse(field)) return;
    if (field.hasAttribute("data-purse-points")) {
      const points = wholeNumber(field.value, -1);
      if (points >= 0 && this.isEditable) void setPoints(this.actor, points);
      else field.value = field.defaultValue;
      return;
    }
    const { itemField } = field.dataset;
    const item = itemField && this.isEditable ? itemOfRow(this.actor, field) : undefined;
    if (!item) {
      refillIfNeeded(field, this.actor.system.schema);
      super._onChangeForm(formConfig, event);
      return;
    }
    const value = field.type === "checkbox" ? field.checked : Math.max(0, Math.round(Number(field.value)));
    void updateByPath(item, { [`system.${itemField ?? ""}`]: value });
  }
}
