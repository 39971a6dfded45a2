import { readiness } from "../../play/arsenal.ts";
import { creatureOf } from "../../play/creature.ts";
import { actingOrder, initiativeBonus, type Contender } from "../../rules/combat/initiative.ts";
import { rollSides } from "../features/combat/sides.ts";
import { catchUp, turnsOwed } from "../features/combat/upkeep.ts";

const isBySide = (): boolean => game.settings.get("simgens", "initiative") === "side";

/** Surprise lasts one turn, even if no GM is connected to clear the status. */
function isSurprised({ actor, parent }: Combatant.Implementation): boolean {
  return Boolean(actor?.statuses.has("surprised")) && turnsOwed(parent) === 0;
}

function contender({ actor, initiative, name, id }: Combatant.Implementation): Contender {
  const record = actor?.toRecord(null);
  return { initiative, length: record ? readiness(record).length : null, name: `${name} ${id ?? ""}` };
}

/** R22. Returns the index of the first combatant from `start` who may act, or -1 if there is none. */
function firstToAct({ turns, settings }: Combat.Implementation, start: number): number {
  return turns.findIndex(
    (each, index) => index >= start && !isSurprised(each) && !(settings.skipDefeated && each.isDefeated),
  );
}

export class SimgensCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** R37. */
  protected override _getInitiativeFormula(): string {
    const record = this.actor?.toRecord();
    return `1d20 + ${record ? initiativeBonus(creatureOf(record), readiness(record).speed) : 0}`;
  }
}

export class SimgensCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Foundry calls this without `this`. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return a.initiative === b.initiative
      ? actingOrder(contender(a), contender(b))
      : (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity);
  }

  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    if (!isBySide()) return super.rollInitiative(ids, options);
    await rollSides(
      this,
      [ids].flat().flatMap((id) => this.combatants.get(id) ?? []),
    );
    return this;
  }

  /** R39. `catchUp` advances the clock once per new turn. Foundry's default would also rewind it with the tracker. */
  override getTimeDelta(): number {
    return 0;
  }

  override async startCombat(): Promise<this> {
    await this.rollAll();
    await super.startCombat();
    return this.combatant && isSurprised(this.combatant) ? this.nextTurn() : this;
  }

  /** A player may end only their own turn, so surprised combatants are skipped in a single update. */
  override async nextTurn(): Promise<this> {
    const start = (this.turn ?? -1) + 1;
    const next = firstToAct(this, start);
    if (!this.turns.slice(start, next < 0 ? undefined : next).some(isSurprised)) return super.nextTurn();
    if (next < 0) return this.nextRound();
    await this.update({ turn: next });
    return this;
  }

  protected override async _onStartRound(context: Combat.RoundEventContext): Promise<void> {
    await super._onStartRound(context);
    if (!(await catchUp(this)) || !isBySide()) return;
    await rollSides(
      this,
      this.combatants.filter(({ initiative }) => initiative !== null),
    );
    await this.update({ turn: Math.max(0, firstToAct(this, 0)) });
  }
}
