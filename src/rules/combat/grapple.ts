import { message, type Message } from "../../shared/message.ts";
import { armorCheck, gated } from "../checks/armor-checks.ts";
import { NOTHING, type ContestPlan, type Outcome, type PlacedEffect, type Plan } from "../checks/contest.ts";
import { publicName, refused, stance, using } from "../checks/stance.ts";
import type { Table } from "../checks/table.ts";
import { isOutOfTheFight, whyHelpless } from "../creatures/conditions.ts";
import type { Creature } from "../creatures/creature.ts";
import { conditionEffect, POSITIONS, type Effect, type Grip, type Position } from "../creatures/effects.ts";

export const GRAPPLE_MOVES = ["forceDown", "drag", "breakFree", "release"] as const;
export type GrappleMove = (typeof GRAPPLE_MOVES)[number];

type Held = Effect & { grip: Grip };

export function gripOn({ effects }: Pick<Creature, "effects">, partner: string): Held | undefined {
  return effects.find((effect): effect is Held => effect.grip?.partner === partner);
}

function holding(creature: Creature, partner: Creature, grip: Omit<Grip, "partner">): PlacedEffect {
  const { position } = grip;
  const effect = conditionEffect("grappled", {
    name: message("Grapple.with", { name: publicName(partner) }),
    conditions: position === "standing" ? ["grappled"] : [position, "grappled"],
    grip: { ...grip, partner: partner.uuid },
  });
  return { uuid: creature.uuid, effect };
}

function positionOf({ conditions }: Creature): Position {
  return POSITIONS.findLast((position) => position !== "pinned" && conditions.includes(position)) ?? "standing";
}

/** R31. */
export function startGrapple(attacker: Creature, target: Creature, turn: string): Outcome {
  const timing = { startedIn: turn, wrestledIn: "" };
  const add = [
    holding(attacker, target, { ...timing, role: "starter", position: positionOf(attacker) }),
    holding(target, attacker, { ...timing, role: "equal", position: positionOf(target) }),
  ];
  return { ...NOTHING, add, words: message("Grapple.started", { name: publicName(target) }) };
}

/** R31-R33. What `mover` may do now. Outside combat there are no turns to wait for. */
export function legalMoves(mover: Creature, partner: Creature, turn: string): GrappleMove[] {
  const [own, other] = [gripOn(mover, partner.uuid)?.grip, gripOn(partner, mover.uuid)?.grip];
  if (!own || !other) return [];
  if (isOutOfTheFight(partner)) return ["release"];
  if (whyHelpless(mover)) return [];
  const hasBegun = !turn || own.startedIn !== turn;
  const mayWrestle = hasBegun && (!turn || own.wrestledIn !== turn) && own.role !== "held";
  const hasTheUpperHand = own.role === "wrestler" || own.role === "starter" || whyHelpless(partner) !== undefined;
  const isLegal = {
    forceDown: mayWrestle && other.position !== "pinned",
    drag: mayWrestle,
    breakFree: hasBegun && !hasTheUpperHand,
    release: hasTheUpperHand,
  };
  return GRAPPLE_MOVES.filter((move) => isLegal[move]);
}

interface Pair {
  mover: Creature;
  partner: Creature;
  own: Held;
  other: Held;
}

function ending({ mover, partner, own, other }: Pair): PlacedEffect[] {
  return [
    { uuid: mover.uuid, effect: own },
    { uuid: partner.uuid, effect: other },
  ];
}

/** Ends a grapple. A creature that was forced down stays kneeling or prone until it gets up. */
function parting(pair: Pair, words: Message): Outcome {
  const end = ending(pair);
  const add = end.flatMap(({ uuid, effect: { grip } }): PlacedEffect[] => {
    const left = grip?.position === "pinned" ? "prone" : grip?.position;
    const creature = uuid === pair.mover.uuid ? pair.mover : pair.partner;
    const isMarked = creature.effects.some((effect) => !effect.grip && effect.conditions.includes(left ?? ""));
    return !left || left === "standing" || isMarked ? [] : [{ uuid, effect: conditionEffect(left) }];
  });
  return { ...NOTHING, add, end, words };
}

/** R32. */
function wrestling(pair: Pair, move: "forceDown" | "drag", turn: string): Pick<Plan, "success" | "failure"> {
  const { mover, partner, own, other } = pair;
  const names = { name: publicName(mover), other: publicName(partner) };
  const result = (roles: [Grip["role"], Grip["role"]], position: Position, words: Message): Outcome => ({
    ...NOTHING,
    end: ending(pair),
    add: [
      holding(mover, partner, { ...own.grip, role: roles[0], wrestledIn: turn }),
      holding(partner, mover, { ...other.grip, role: roles[1], position, wrestledIn: turn }),
    ],
    words,
  });
  const { position } = other.grip;
  const lower = POSITIONS[POSITIONS.indexOf(position) + 1] ?? position;
  // A pinned creature is helpless, so it stays held even when the wrestler's check fails.
  const slip: [Grip["role"], Grip["role"]] =
    position === "pinned" ? ["wrestler", "held"] : ["contesting", "contesting"];
  return {
    success:
      move === "drag"
        ? result(["wrestler", "held"], position, message("Grapple.dragged", names))
        : result(
            ["wrestler", "held"],
            lower,
            message("Grapple.forced", { ...names, position: message(`Grapple.position.${lower}`) }),
          ),
    failure:
      own.grip.role === "contesting"
        ? result(["held", "wrestler"], position, message("Grapple.reversed", names))
        : result(slip, position, message("Grapple.slipped")),
  };
}

/** R32, R33. */
export function planGrappleMove(mover: Creature, partner: Creature, move: GrappleMove, table: Table): ContestPlan {
  const [own, other] = [gripOn(mover, partner.uuid), gripOn(partner, mover.uuid)];
  if (!own || !other || !legalMoves(mover, partner, table.turn).includes(move))
    return refused(message("Refusal.illegalMove"));
  const pair = { mover, partner, own, other };
  const names = { name: publicName(mover), other: publicName(partner) };
  const title = message(`Grapple.move.${move}`);
  if (move === "release") {
    const success = parting(pair, message("Grapple.released", names));
    const sides = { attempt: stance(mover, title), opposing: stance(partner, title) };
    return { kind: "grapple", title, plans: [{ test: "none", ...sides, target: partner.uuid, success }] };
  }
  const outcomes =
    move === "breakFree"
      ? { success: parting(pair, message("Grapple.brokeFree", names)) }
      : wrestling(pair, move, table.turn);
  const plan: Plan = {
    test: "check",
    attempt: using(mover, "str"),
    opposing: using(partner, "str"),
    target: partner.uuid,
    ...outcomes,
  };
  return { kind: "grapple", title, plans: gated(armorCheck(mover, "ordinary", table), [plan]) };
}
