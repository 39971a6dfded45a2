import type { TrailStep } from "../../model/stored.ts";
import type { Sum } from "../../rules/checks/sum.ts";
import type { Skill } from "../../rules/creatures/skills.ts";
import { message, signed, type Message, type Phrase, type Translate } from "../../shared/message.ts";

/** A number on a sheet, with the reason for it. */
export interface Figure {
  text: string;
  /** A line for each step. */
  why: string;
  mark: "" | "assumed" | "override";
}

/** Formats the terms as "STR +1, magic +2". */
export function adjustmentsOf(sum: Sum): Message[] {
  return sum.map(({ label, value }) => message("Term.pair", { label, value: signed(value) }));
}

/** Formats the terms as "skill 10, STR +1", with no sign on the first. */
export function termsOf([first, ...rest]: Sum): Message[] {
  return first ? [message("Term.pair", { label: first.label, value: first.value }), ...adjustmentsOf(rest)] : [];
}

export function stepsFor(trail: readonly TrailStep[], target: string): TrailStep[] {
  return trail.filter(({ targets }) => targets.includes(target));
}

export function provenance({ basis, origin }: TrailStep): Message {
  return message(`Basis.${basis}`, { origin });
}

/** Describes a step, as in "AC 5. Read from the source." */
export function imported(step: TrailStep): Message {
  return message("Why.imported", { figure: step.figure, basis: provenance(step) });
}

export function figure(text: string | number, lines: readonly Phrase[], mark: Figure["mark"], t: Translate): Figure {
  const why = mark === "override" ? [...lines, message("Why.override")] : lines;
  return { text: String(text), why: why.map(t).join("\n"), mark };
}

/** Returns "assumed" while the current value is still one that the conversion only assumed. */
export function markOf(steps: readonly TrailStep[], current: number | null): Figure["mark"] {
  const standing = steps.filter(({ result }) => result === current);
  return standing.length > 0 && standing.every(({ basis }) => basis === "assumed") ? "assumed" : "";
}

/** "THAC0 19, hits AC 9 on 10, skill 10, STR +1", then where each part came from. */
export function skillReasons(skill: Skill, sum: Sum, trail: readonly TrailStep[]): [Phrase[], Figure["mark"]] {
  const { key, level, base, bought, override } = skill;
  const steps = stepsFor(trail, `skills.${key}`);
  const isUntouched = override === null && bought === 0;
  const decisive = isUntouched ? steps.find(({ result }) => result === level) : undefined;
  const lines: Phrase[] = decisive ? [[decisive.figure, ...termsOf(sum)], provenance(decisive)] : [termsOf(sum)];

  if (!isUntouched) lines.push(message("Why.skillParts", { base, bought }));
  else if (level === 0 && !decisive) lines.push(message("Why.untrained"));
  for (const step of steps.filter((other) => other !== decisive)) {
    lines.push(message("Why.gives", { figure: step.figure, result: step.result ?? "", basis: provenance(step) }));
  }
  return [lines, override === null ? markOf(steps, base) : "override"];
}
