import { partyView } from "../../../gm/party.ts";
import type { Creature } from "../../../rules/creatures/creature.ts";
import { planCall, type Call } from "../../../rules/world/exploring.ts";
import { rollInTime } from "../../../rules/world/in-time.ts";
import { canRest, planDayOfRest } from "../../../rules/world/recovery.ts";
import { message } from "../../../shared/message.ts";
import { textOf, wholeBetween, wholeNumber } from "../../../views/forms/form-values.ts";
import { openDice, postNotice } from "../../chat/notice.ts";
import { postContest } from "../../chat/post.ts";
import { openSheet } from "../../core/compat.ts";
import { chosenFoes } from "../../core/foes.ts";
import { langKey, notify, translate } from "../../core/i18n.ts";
import {
  chooseMembership,
  chosenMembership,
  eligibleActors,
  party,
  PARTY_HOOKS,
  presentParty,
} from "../../core/party.ts";
import { part } from "../../core/templates.ts";
import { actorAt, asCreatures, creaturesOf, everyone, gmsOnly, table, tokensInView } from "../../core/world.ts";
import { action, LiveWindow, showOnce } from "../../ui/live-window.ts";
import { recover } from "../actions/items.ts";
import { clockText, passTime } from "../time/clock.ts";

const HOUR = 3600;
const [NIGHT, DAY] = [8 * HOUR, 24 * HOUR];
const EVEN_ODDS = 5;

const chosenByGM = (): Actor.Implementation[] => game.actors.filter((actor) => chosenMembership(actor) !== undefined);

class PartyWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "simgens-party",
    classes: ["simgens-party"],
    window: { title: langKey("Party.title"), icon: "fa-solid fa-people-group", resizable: true },
    position: { width: 760 },
    actions: {
      openMember: action(async (_: PartyWindow, { uuid = "" }) => openSheet(await actorAt(uuid))),
      followMap: action(() => chooseMembership(chosenByGM(), undefined)),
      call: action((window: PartyWindow, { how }) => window.#call(how)),
      inTime: action((window: PartyWindow) => window.#inTime()),
      pass: action((_: PartyWindow, { seconds }) => passTime(Number(seconds))),
      restNight: action((window: PartyWindow) => window.#rest(NIGHT)),
      restDay: action((window: PartyWindow) => window.#rest(DAY)),
      surprise: action(async () => (await import("./surprise-window.ts")).openSurprise()),
      battle: action(async () => (await import("./battle-window.ts")).openBattle()),
      // Not awaited, because it may ask for a table, which would block the other buttons.
      wandering: action(() => void import("../wandering/roll.ts").then(({ rollInLull }) => rollInLull())),
      treasure: action(async () => {
        const monster = chosenFoes().find(({ isCharacter }) => !isCharacter);
        await (await import("../money/treasure.ts")).openTreasure(await actorAt(monster?.uuid ?? ""));
      }),
      odds: action(async () => (await import("../preparing/odds.ts")).openOdds()),
      reward: action(async (_: PartyWindow, { finished }) =>
        (await import("../characters/reward.ts")).openReward(presentParty(), finished !== undefined),
      ),
    },
  };

  static override PARTS = { body: part("gm/party", "options", "figure") };

  // prettier-ignore
  protected override readonly hooks = [
    ...PARTY_HOOKS, "createItem", "updateItem", "deleteItem", "createActiveEffect",
    "updateActiveEffect", "deleteActiveEffect", "updateWorldTime", "controlToken", "targetToken",
  ] as const;

  #typed: Omit<Call, "other"> & { other?: string } = { task: "door" };
  #rating = EVEN_ODDS;

  get #others(): Creature[] {
    const members = party().map(({ uuid }) => uuid);
    const others = [...chosenFoes(), ...creaturesOf(tokensInView())].filter(({ uuid }) => !members.includes(uuid));
    return [...new Map(others.map((other) => [other.uuid, other])).values()];
  }

  get #request(): Call {
    const [typed, others] = [this.#typed, this.#others];
    return {
      ...typed,
      other: typed.other === undefined ? chosenFoes()[0] : others.find(({ uuid }) => uuid === typed.other),
    };
  }

  protected view(): object {
    const members = party();
    const [eligible, chosen] = [eligibleActors(), chosenByGM()];
    const listed = [...new Set([...members, ...chosen, ...eligible.filter(({ hasPlayerOwner }) => hasPlayerOwner)])];
    const records = listed.sort((a, b) => a.name.localeCompare(b.name)).flatMap((actor) => actor.toRecord() ?? []);
    const absent = new Set(listed.flatMap((actor) => (members.includes(actor) ? [] : actor.uuid)));
    const recruits = eligible.flatMap((actor) =>
      listed.includes(actor) ? [] : { value: actor.uuid, label: actor.name },
    );
    const state = { records, absent, call: this.#request, others: this.#others, table: table() };
    const view = partyView({ ...state, pace: game.settings.get("simgens", "pace") }, translate);
    return { ...view, recruits, isChosen: chosen.length > 0, rating: this.#rating, clock: clockText() };
  }

  protected override onInput({ name, value, checked }: HTMLInputElement): void {
    if (name === "present" || name === "recruit") {
      void this.run(() =>
        chooseMembership(
          game.actors.filter(({ uuid }) => uuid === value),
          name === "recruit" || checked,
        ),
      );
      return;
    }
    if (name === "task") this.#typed = { task: value };
    else if (name === "rating") this.#rating = wholeBetween(value, 1, 10, EVEN_ODDS);
    else this.#typed = { ...this.#typed, [name]: name === "other" ? textOf(value) : wholeNumber(value, undefined) };
    void this.refresh();
  }

  async #call(how?: string): Promise<void> {
    const members = asCreatures(presentParty());
    const plan = planCall(members, { ...this.#request, isAsked: how === "ask" }, table());
    await postContest(plan, { audience: how === "secret" ? gmsOnly() : everyone() });
  }

  async #inTime(): Promise<void> {
    const { dice, roll } = openDice();
    await postNotice(message("Party.areTheyInTime"), [await rollInTime(this.#rating, roll)], { dice });
  }

  async #rest(seconds: number): Promise<void> {
    const members = presentParty();
    if (members.length === 0) {
      notify("warn", message("Party.nobodyChosen"));
      return;
    }
    await passTime(seconds);
    const rested = members.filter((member) => asCreatures([member]).every(canRest));
    for (const member of rested) await recover(member);
    const unrested = members.flatMap((member) => (rested.includes(member) ? [] : member.name));
    if (rested.length > 0) notify("info", message("Party.haveRested", { names: rested.map(({ name }) => name) }));
    if (unrested.length > 0) notify("warn", message("Party.cannotRest", { names: unrested }));
    const healing = planDayOfRest(asCreatures(members));
    if (seconds === DAY && healing.plans.length > 0)
      await postContest(healing, { appliesItself: true, audience: everyone() });
  }
}

export async function openParty(): Promise<void> {
  await showOnce(new PartyWindow());
}
