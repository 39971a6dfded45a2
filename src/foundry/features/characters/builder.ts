import { build, type Built } from "../../../characters/build.ts";
import { usualPurchases } from "../../../characters/buying.ts";
import { newDraft, type Draft } from "../../../characters/draft.ts";
import { isUnrolled, ROLLED, rollNote, withRoll, type Rolled } from "../../../characters/rolls.ts";
import { usualKit } from "../../../characters/shopping.ts";
import { castingsOf, usualSpells } from "../../../characters/spell-picks.ts";
import {
  afterRoll,
  changed,
  stepped,
  typed,
  withSpell,
  withWeapon,
  type Building,
} from "../../../characters/views/builder-form.ts";
import {
  characterPage,
  shopView,
  spellsPage,
  summaryView,
  weaponChoicesView,
} from "../../../characters/views/builder.ts";
import { skillShopView } from "../../../characters/views/skill-shop.ts";
import { isBlank } from "../../../characters/views/standing.ts";
import { SPELL_LISTS } from "../../../classic/items.ts";
import { draftOn } from "../../../importing/fill-blank.ts";
import { isOneOf } from "../../../shared/lists.ts";
import { message, type Message } from "../../../shared/message.ts";
import { choiceOf } from "../../../views/forms/form-values.ts";
import { openDice, postNotice } from "../../chat/notice.ts";
import { levelSettings, sheetOf } from "../../core/characters.ts";
import { branded, openSheet } from "../../core/compat.ts";
import { langKey, notify, translate } from "../../core/i18n.ts";
import { audienceForFigures } from "../../core/secrecy.ts";
import { part } from "../../core/templates.ts";
import { confirm } from "../../ui/confirm.ts";
import { action, LiveWindow, showOnce } from "../../ui/live-window.ts";
import { SkillFilter } from "../../ui/skill-filter.ts";
import { fillIn } from "./fill-in.ts";

const PAGES = ["character", "skills", "equipment", "spells"] as const;
type Page = (typeof PAGES)[number];

/** Drafts by the blank actor's UUID. They survive closing the window, but not reloading the page. */
const unfinished = new Map<string | undefined, Building>();

class Builder extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["simgens-builder"],
    window: { title: langKey("Builder.title"), icon: "fa-solid fa-user-plus", resizable: true },
    position: { width: 860, height: 680 },
    actions: {
      turnTo: action((builder: Builder, { page }) => builder.#turnTo(choiceOf(PAGES, page))),
      roll: action((builder: Builder, { what }) => builder.#roll(ROLLED.filter((each) => each === what))),
      addClass: action((builder: Builder) => {
        builder.#change(({ classes }) => ({ classes: [...classes, { name: "thief", level: classes[0]?.level ?? 1 }] }));
      }),
      removeClass: action((builder: Builder, { index }) => {
        builder.#change(({ classes }) => ({ classes: classes.toSpliced(Number(index), 1) }));
      }),
      buySkill: action((builder: Builder, { key = "", by }) => {
        builder.#change(({ bought }) => ({ bought: stepped(bought, key, Number(by)) }));
      }),
      buyWare: action((builder: Builder, { key = "", by }) => {
        builder.#change(({ cart }) => ({ cart: stepped(cart, key, Number(by)) }));
      }),
      chooseForMe: action((builder: Builder) => {
        builder.#chooseForMe(builder.#page);
      }),
      finish: action((builder: Builder) => builder.#finish()),
    },
  };

  static override PARTS = { body: part("characters/builder", "options", "skill-shop", "stepper", "builder-character") };

  readonly #blank: Actor.Implementation | undefined;
  protected override readonly skillFilter = new SkillFilter(false);
  #page: Page = "character";

  /** Without a blank character to fill in, the builder creates a new actor. */
  constructor(blank?: Actor.Implementation) {
    super({ id: `simgens-builder-${blank?.id ?? "new"}` });
    this.#blank = blank;
  }

  get #building(): Building {
    const [blank, edition] = [this.#blank, game.settings.get("simgens", "edition")];
    const fresh = (): Draft => (blank ? draftOn(sheetOf(blank), blank.name, edition) : newDraft(edition));
    const { draft, rolled } = unfinished.get(blank?.uuid) ?? { draft: fresh(), rolled: [] };
    return { draft: { ...draft, money: game.settings.get("simgens", "money") }, rolled };
  }

  set #building(building: Building) {
    unfinished.set(this.#blank?.uuid, building);
  }

  get #built(): Built {
    return build(this.#building.draft, levelSettings());
  }

  #change(changes: (draft: Draft) => Partial<Draft>): void {
    const { draft } = this.#building;
    this.#building = changed(this.#building, { ...draft, ...changes(draft) });
  }

  protected view(): object {
    const [{ draft }, built, page] = [this.#building, this.#built, this.#page];
    const pages = {
      character: () => characterPage(draft, game.settings.get("simgens", "abilityBonus"), translate),
      skills: () => ({
        weaponChoices: weaponChoicesView(draft, built, game.settings.get("simgens", "weaponSkills"), translate),
        skillShop: skillShopView(built.actor.system, translate),
      }),
      equipment: () => ({ shelves: shopView(draft, translate) }),
      spells: () => ({ spellLevels: spellsPage(draft, built, translate) }),
    };
    return {
      ...pages[page](),
      draft,
      page,
      pages: PAGES.map((id) => ({ id, name: translate(message(`Builder.page.${id}`)), isShown: id === page })),
      isLast: page === PAGES.at(-1),
      filter: this.skillFilter,
      summary: summaryView(draft, built, translate),
    };
  }

  protected override onInput({ name, value, checked, dataset: { list, level } }: HTMLInputElement): void {
    if (!name) return;
    if (name === "weapon") this.#change((draft) => withWeapon(draft, value, checked));
    else if (name === "ownsCart") this.#change(() => ({ ownsCart: checked }));
    else if (!isOneOf(SPELL_LISTS, list)) this.#building = typed(this.#building, name, value);
    else this.#change((draft) => withSpell(draft, { list, name: value, level: Number(level) }, checked));
    void this.refresh();
  }

  protected override onSubmit(): Promise<void> {
    const next = PAGES[PAGES.indexOf(this.#page) + 1];
    return this.run(() => (next ? this.#turnTo(next) : this.#finish()));
  }

  /** Every roll is posted to the chat, so that the other players can see it. */
  async #roll(wanted: readonly Rolled[]): Promise<void> {
    const { dice, roll } = openDice(this.#blank?.uuid);
    const notes: Message[] = [];
    for (const what of wanted) {
      this.#building = afterRoll(this.#building, what, await withRoll(what, this.#building.draft, roll));
      notes.push(rollNote(what, this.#building.draft));
    }
    const name = this.#building.draft.name || message("Builder.nameless");
    if (notes.length > 0)
      await postNotice(message("Builder.rolling", { name }), notes, {
        dice,
        audience: audienceForFigures(this.#blank),
      });
  }

  /** Rolls whatever is still unrolled. Hit points are rolled again if CON was missing when they were first rolled. */
  async #rollTheRest(): Promise<void> {
    const { draft, rolled } = this.#building;
    const isOutdated = (what: Rolled): boolean =>
      what === "hp" && rolled.includes(what) && draft.abilities.con === undefined;
    await this.#roll(ROLLED.filter((what) => isUnrolled(what, draft) || isOutdated(what)));
  }

  async #turnTo(page = this.#page): Promise<void> {
    if (page !== "character") await this.#rollTheRest();
    this.#page = page;
  }

  #chooseForMe(page: Page): void {
    const { system } = this.#built.actor;
    if (page === "skills") this.#change((draft) => ({ bought: usualPurchases(draft, system) }));
    if (page === "equipment") this.#change((draft) => ({ cart: usualKit(draft) }));
    if (page === "spells") this.#change((draft) => ({ spells: usualSpells(draft, castingsOf(system)) }));
  }

  async #finish(): Promise<void> {
    const blank = this.#blank;
    if (
      blank &&
      !isBlank(sheetOf(blank).system) &&
      !(await confirm("Builder.title", message("Builder.replace", { name: blank.name })))
    )
      return;
    await this.#rollTheRest();
    const { actor } = this.#built;
    if (blank) await fillIn(blank, actor);
    const source = { ...actor, prototypeToken: branded(actor.prototypeToken) };
    const made = blank ?? (await Actor.implementation.create(source, { keepEmbeddedIds: true }));
    if (!made) {
      notify("error", message("Damage.notSaved"));
      return;
    }
    await this.close();
    unfinished.delete(blank?.uuid);
    await openSheet(made);
  }
}

/** A user who may not create actors needs a blank character of their own to build on. */
export async function openBuilder(actor?: Actor.Implementation): Promise<void> {
  const isOpenTo = (each: Actor.Implementation): boolean =>
    each.isOwner && each.isOfType("character") && isBlank(sheetOf(each).system);
  const blank = actor ?? (game.user.isGM ? undefined : game.actors.find(isOpenTo));
  if (blank && !(blank.isOwner && blank.isOfType("character") && !blank.pack))
    notify("warn", message("Refusal.notYourCharacter"));
  else if (!blank && !game.user.can("ACTOR_CREATE")) notify("warn", message("Builder.needsBlank"));
  else await showOnce(new Builder(blank));
}
