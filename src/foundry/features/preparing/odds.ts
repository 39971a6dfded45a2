import type { Entrant } from "../../../gm/odds/fighters.ts";
import { oddsView, type Sides } from "../../../gm/odds/odds.ts";
import { MOST_TOKENS } from "../../../importing/roster.ts";
import { message } from "../../../shared/message.ts";
import { searchable } from "../../../shared/searchable.ts";
import { chosenFoeTokens } from "../../core/foes.ts";
import { isGMOrWarn } from "../../core/gm-only.ts";
import { langKey, notify, translate } from "../../core/i18n.ts";
import { areKin } from "../../core/kin.ts";
import { friendlyCharacters, presentParty } from "../../core/party.ts";
import { part } from "../../core/templates.ts";
import { actorAt, table } from "../../core/world.ts";
import { action, LiveWindow, showOnce } from "../../ui/live-window.ts";

type Line = Omit<Entrant, "record"> & { actor: Actor.Implementation };

const MOST_MATCHES = 8;

const lineOf = (actor: Actor.Implementation, count: number, hp: number[] = []): Line => ({
  actor,
  count,
  hp,
  attack: "",
});

/** Returns a line with the count and hit points that the actor was imported with. */
function wholeLine(actor: Actor.Implementation): Line {
  const roster = actor.flags.simgens?.roster;
  return lineOf(actor, roster?.count ?? 1, roster?.hp);
}

/** The selected and targeted tokens that aren't the party's, with those of one kind on one line. */
function foesOnTheMap(): Line[] {
  const friends = friendlyCharacters();
  const lines: Line[] = [];
  for (const { actor } of chosenFoeTokens()) {
    const record = actor?.toRecord(null);
    if (!actor || !record || friends.includes(actor)) continue;
    const line = lines.find((each) => areKin(each.actor, actor));
    if (line) Object.assign(line, { count: line.count + 1, hp: [...line.hp, record.system.hp.max] });
    else lines.push(lineOf(actor, 1, [record.system.hp.max]));
  }
  return lines;
}

/** Searches the world's actors and then every compendium's. Exact matches come first. */
function matchesFor(query: string): { uuid: string; name: string; where: string }[] {
  const wanted = searchable(query);
  if (!wanted) return [];
  const inWorld = game.actors.map(({ uuid, name, folder }) => ({ uuid, name, where: folder?.name ?? "" }));
  const inPacks = game.packs
    .filter(({ documentName }) => documentName === "Actor")
    .flatMap(({ index, collection, title }) =>
      index.map(({ _id, name = "" }) => ({ uuid: `Compendium.${collection}.Actor.${_id}`, name, where: title })),
    );
  const rank = ({ name }: { name: string }): number =>
    Number(searchable(name) !== wanted) + Number(!searchable(name).startsWith(wanted));
  return [...inWorld, ...inPacks]
    .filter(({ name }) => searchable(name).includes(wanted))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_MATCHES);
}

/** Charts the party's odds against chosen monsters. It changes nothing in the world. */
class OddsWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "simgens-odds",
    classes: ["simgens-odds"],
    window: { title: langKey("Odds.title"), icon: "fa-solid fa-chart-line", resizable: true },
    position: { width: 920, height: 740 },
    actions: {
      add: action((window: OddsWindow, { uuid = "" }) => window.#add(uuid)),
      addTokens: action((window: OddsWindow) => {
        window.takeTokens();
      }),
      count: action((window: OddsWindow, { key, by }) => {
        window.#change(key, ({ count }) => ({ count: Math.min(MOST_TOKENS, Math.max(0, count + Number(by))) }));
      }),
    },
  };

  static override PARTS = { body: part("preparing/odds", "options", "stepper") };

  // prettier-ignore
  protected override readonly hooks = [
    "updateActor", "createItem", "updateItem", "deleteItem", "createActiveEffect", "updateActiveEffect",
    "deleteActiveEffect",
  ] as const;

  readonly #lines: Record<keyof Sides, Line[]>;
  #query = "";
  /** The cached chart and its inputs, so that typing in the search box doesn't recompute it. */
  #chart = { of: "", view: {} };

  constructor() {
    super();
    const members = presentParty();
    this.#lines = {
      party: [...new Set([...friendlyCharacters(), ...members])].map((actor) => ({
        ...wholeLine(actor),
        ...(!members.includes(actor) && { count: 0 }),
      })),
      foes: [],
    };
  }

  /** Adds the chosen tokens as foes. They replace existing lines for the same actors, so nobody is counted twice. */
  takeTokens(): void {
    const found = foesOnTheMap();
    const others = this.#lines.foes.filter(({ actor }) => found.every((line) => !areKin(line.actor, actor)));
    this.#lines.foes = [...others, ...found];
  }

  #change(key: string | undefined, change: (line: Line) => Partial<Line>): void {
    const [side, index] = key?.split(".") ?? [];
    const line = this.#lines[side === "party" ? side : "foes"][Number(index)];
    if (line) Object.assign(line, change(line));
  }

  async #add(uuid: string): Promise<void> {
    const actor = await actorAt(uuid);
    if (!actor?.toRecord(null)) {
      notify("warn", message("Odds.unusable"));
      return;
    }
    const { foes } = this.#lines;
    const line = foes.find((each) => each.actor.uuid === uuid);
    if (line) line.count = Math.min(MOST_TOKENS, line.count + 1);
    else foes.push(wholeLine(actor));
    this.#query = "";
  }

  protected view(): object {
    const entrants = (lines: Line[]): Entrant[] =>
      lines.flatMap(({ actor, ...line }) => {
        const record = actor.toRecord(null);
        return record ? { ...line, record: { ...record, name: actor.token?.baseActor?.name ?? record.name } } : [];
      });
    const sides = { party: entrants(this.#lines.party), foes: entrants(this.#lines.foes) };
    const [edition, rules] = [game.settings.get("simgens", "edition"), table()];
    const of = JSON.stringify([sides, edition, rules]);
    if (of !== this.#chart.of) this.#chart = { of, view: oddsView(sides, edition, rules, translate) };
    return { ...this.#chart.view, query: this.#query, matches: matchesFor(this.#query) };
  }

  protected override onInput({ name, value }: HTMLInputElement): void {
    if (name === "query") this.#query = value;
    else this.#change(name, () => ({ attack: value }));
    void this.refresh();
  }
}

export async function openOdds(): Promise<void> {
  if (!isGMOrWarn()) return;
  const open: unknown = foundry.applications.instances.get("simgens-odds");
  const window = open instanceof OddsWindow ? open : new OddsWindow();
  window.takeTokens();
  await window.refresh();
  await showOnce(window);
}
