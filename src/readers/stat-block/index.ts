import { message, type Message } from "../../shared/message.ts";
import { compact } from "../values.ts";
import type { Context, Finding, Reader } from "../reader.ts";
import { MOST_PROBLEMS } from "../refusal.ts";
import { draftActor } from "./actor.ts";
import { figuresIn } from "./blocks.ts";
import { dialectsOf } from "./dialect.ts";
import { scaleOf } from "./direction.ts";
import type { Draft } from "./draft.ts";
import { findEntries, type TextEntry } from "./entries.ts";
import { doubtSharedNames } from "./identity.ts";
import { withoutMarkup } from "./markup.ts";
import { laterEdition, refusal } from "./refusal.ts";
import { sectionsOf } from "./sections.ts";

/** Stat blocks in running text. It takes any text, so it comes last among the readers. */
export const statBlockReader: Reader = {
  format: "stat-block",
  knows: (part) => part.kind === "text",
  read: (part, context) => readText(part.kind === "text" ? withoutMarkup(part.text) : "", context),
};

function readText(text: string, context: Context): Finding[] {
  const { entries, faults: problems } = findEntries(text);
  const classic = entries.filter((entry) => figuresIn(entry.block) > 1 && !laterEdition(entry));
  const { scale, question } = scaleOf(
    classic.map(({ block }) => block),
    context,
  );
  const read: (TextEntry & { draft: Draft; name: string })[] = [];
  let firstScrap: Message | undefined;

  for (const entry of entries) {
    const draft = draftActor(entry, scale);
    const problem = laterEdition(entry) ?? refusal(draft, entry);
    if (!problem) read.push({ ...entry, draft, name: draft.actor.name });
    else if (figuresIn(entry.block) > 1 || entry.block.fields.length > 4) problems.push(problem);
    // One figure alone is everyday prose: "the door has 20 hp", "chain mail (AC 5)".
    else firstScrap ??= problem;
  }

  if (read.length + problems.length === 0) problems.push(firstScrap ?? message("Problem.NoStatBlock"));
  const untold = problems.splice(MOST_PROBLEMS).length;
  if (untold > 0) problems.push(message("Problem.MoreBlocks", { count: untold }));

  doubtSharedNames(read.map(({ draft }) => draft));
  const dialects = dialectsOf(
    read.map(({ draft }) => draft),
    context.edition,
  );
  const sections = sectionsOf(text, read);
  const actors = read.map(({ draft: { actor, notes }, source }, at) =>
    compact({
      classic: compact({ ...actor, ...dialects[at], notes: notes.join("\n") || undefined }),
      text: source,
      section: sections[at],
    }),
  );
  return [
    ...actors,
    ...problems.map((problem) => ({ problem })),
    ...(question && read.length > 0 ? [{ question }] : []),
  ];
}
