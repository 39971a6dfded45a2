import type { Conversion, TrailStep } from "../../model/stored.ts";
import type { Creature } from "../../rules/creatures/creature.ts";
import { skillOf } from "../../rules/creatures/skills.ts";
import { isOneOf } from "../../shared/lists.ts";
import { message, type Phrase, type Translate } from "../../shared/message.ts";
import { provenance } from "./explain.ts";

export interface ImportRecordView {
  file: string;
  text: string;
  warnings: string[];
  steps: { figure: string; result: string; basis: string; rule: string; ruleHint: string; isAssumed: boolean }[];
}

const MOST_NAMED = 3;
const EXPLAINED_RULES = ["R8", "R10", "R11", "R12", "R13", "R14", "R15", "R16", "R29", "R35", "R38", "R40"] as const;

function resultOf({ targets, result }: TrailStep, creature: Creature): Phrase {
  const keys = targets.filter((target) => target.startsWith("skills.")).map((target) => target.replace("skills.", ""));
  if (keys.length === 0) return message("Trail.kept");
  const skills =
    keys.length > MOST_NAMED
      ? message("Trail.manySkills", { count: keys.length })
      : keys.map((key) => skillOf(creature, key).fullName);
  return message("Trail.result", { skills, result: result ?? "" });
}

/** The whole trail, for the GM who wants to check a conversion against the old sheet. */
export function importRecordView(conversion: Conversion, creature: Creature, t: Translate): ImportRecordView {
  return {
    file: conversion.source.file,
    text: conversion.source.text,
    warnings: conversion.warnings.map(t),
    steps: conversion.trail.map((step) => ({
      figure: t(step.figure),
      result: t(resultOf(step, creature)),
      basis: t(provenance(step)),
      rule: step.rule,
      ruleHint: isOneOf(EXPLAINED_RULES, step.rule) ? t(message(`Rule.${step.rule}`)) : "",
      isAssumed: step.basis === "assumed",
    })),
  };
}
