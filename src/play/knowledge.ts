import { isUnidentified, type ActorRecord, type ItemRecord } from "../model/records.ts";
import type { Conversion } from "../model/stored.ts";
import type { Contest, Plan, Row, Stance } from "../rules/checks/contest.ts";
import { withDefence } from "../rules/combat/attack-options.ts";
import type { Creature } from "../rules/creatures/creature.ts";
import { knownTerms } from "../rules/creatures/unidentified.ts";
import { NO_POWER } from "../rules/magic/power.ts";
import { NO_LAMP } from "../rules/world/light.ts";

// The one rule for who may know what. Every card, sheet, dialog and list asks it.

/** A creature's every figure; only what a character would see of it; or not even that it is there. */
export type Knowledge = "all" | "sight" | "none";

/** Someone who looks at the table. A plain difficulty has a blank UUID. */
export interface Onlooker {
  isGM: boolean;
  /** Whether an actor's dice and figures are kept from them. */
  isSecret(uuid: string): boolean;
  /** 2 for their own actor, 1 for a friend's, 0 for the rest. */
  stake(uuid: string): number;
}

export function knowledge({ uuid, isHidden }: Pick<Stance, "uuid" | "isHidden">, onlooker: Onlooker): Knowledge {
  if (onlooker.isGM) return "all";
  if (isHidden) return "none";
  return onlooker.isSecret(uuid) ? "sight" : "all";
}

const isCreature = ({ uuid, isHidden }: Stance): boolean => uuid !== "" || isHidden;

/** Whether a whole row is kept from them. */
export function isWithheld({ kind }: Pick<Contest, "kind">, row: Plan | Row, onlooker: Onlooker): boolean {
  const creatures = [row.attempt, row.opposing].filter(isCreature);
  if (creatures.length > 0 && creatures.every((side) => knowledge(side, onlooker) === "none")) return true;
  const ofTarget = row.target ? knowledge(row.opposing, onlooker) : "all";
  // Regeneration is a trait. One who is held knows of the struggle, even with something unseen.
  return kind === "notice" ? ofTarget !== "all" : ofTarget === "none" && kind !== "grapple";
}

/** The most that they know of any who act on a card. Its title and its notes tell of those. */
export function knowledgeOfActors({ kind, rows }: Contest, onlooker: Onlooker): Knowledge {
  const actors = Object.values(rows).flatMap(({ attempt }) => (kind !== "save" && isCreature(attempt) ? attempt : []));
  const known = actors.map((side) => knowledge(side, onlooker));
  return known.length === 0 || known.includes("all") ? "all" : known.includes("sight") ? "sight" : "none";
}

/** A roll with the figures that the sheets show. What an unidentified item adds still decides the verdict. */
export function knownRoll<Roll extends Plan | Row>(roll: Roll, { isGM }: Onlooker): Roll {
  if (isGM) return roll;
  const { attempt, opposing, damage, defence } = roll;
  const known = {
    ...roll,
    attempt: { ...attempt, terms: knownTerms(attempt.terms) },
    opposing: { ...opposing, terms: knownTerms(opposing.terms) },
    damage: damage && { ...damage, terms: knownTerms(damage.terms) },
    defence: defence && { ...defence, ...defence.known },
  };
  return defence?.known ? withDefence(known, defence.isUndefended) : known;
}

/** A creature for a dialog's lists. Which skills a foe has is one of its figures. */
export function knownCreature(creature: Creature, onlooker: Onlooker): Creature {
  return knowledge(creature, onlooker) === "all" ? creature : { ...creature, skills: {} };
}

/** What an unidentified item seems to be: a plain thing that can be tried. */
function disguised<Item extends ItemRecord>(item: Item): Item {
  const plain = { bonus: 0, modifiers: [], cost: null, description: "", effect: "", attackOverride: null };
  const inert = { power: NO_POWER, light: NO_LAMP, uses: { spent: 0, max: null }, consumable: false };
  return { ...item, trueName: item.trueName.replace(/[+-] ?\d+/g, ""), system: { ...item.system, ...plain, ...inert } };
}

/** The source of an import is the GM's. So is whatever else of its record could tell of a disguised item. */
function knownConversion(conversion: Conversion, hasDisguises: boolean): Conversion {
  const known = { ...conversion, source: { ...conversion.source, text: "" } };
  if (!hasDisguises) return known;
  const isHarmless = (target: string): boolean => ["hp", "move"].includes(target) || target.startsWith("skills.");
  return { ...known, warnings: [], trail: conversion.trail.filter(({ targets }) => targets.every(isHarmless)) };
}

/** The actor as its player knows it. */
export function asKnown(actor: ActorRecord): ActorRecord {
  const { conversion } = actor.system;
  const known = conversion && knownConversion(conversion, actor.items.some(isUnidentified));
  const items = actor.items.map((item) => (isUnidentified(item) ? disguised(item) : item));
  return Object.assign({}, actor, { items, system: { ...actor.system, conversion: known } });
}
