import type { ClassicActor } from "../../classic/actor.ts";
import { message } from "../../shared/message.ts";
import { paragraphs, compact, quote } from "../values.ts";
import { plainText } from "../html.ts";
import { Draft } from "../stat-block/draft.ts";
import { readLoose } from "../stat-block/loose.ts";
import { MOST_CREATURES } from "../stat-block/vitals.ts";
import { readAc, type AcScale } from "./armor-class.ts";
import { readLists, readWeapons } from "./belongings.ts";
import { isDate, isError, plainFigure, plainName } from "./cells.ts";
import { gameNamed, type Game } from "./edition.ts";
import { blockFields, readFigures } from "./figures.ts";
import { doubtMissed } from "./missed.ts";
import { MappedRow, shown, type FieldName, type SourceRecord } from "./record.ts";
import { readAbilities, readClasses, readStanding, readThiefSkills } from "./standing.ts";

const VERBATIM = new Set<FieldName | undefined>([undefined, "name", "section", "notes", "img", "edition"]);
/** A draft has no AC among its fields, so its own scale is never used. */
const AC_READ_APART = { direction: "descending", isForAll: true, isSettled: true } as const;

function readCount(draft: Draft, row: MappedRow): void {
  const cell = row.cell("count");
  if (!cell) return;
  const count = Number(cell.value);
  if (Number.isInteger(count) && count > 0 && count <= MOST_CREATURES) draft.actor.count = count;
  else draft.notes.push(shown(cell));
}

/** One record's actor. `scale` and `game` are what was settled for the records about it. */
export function actorOf(source: MappedRow, known: SourceRecord["known"], scale: AcScale, game: Game): ClassicActor {
  const dates = source.cells.filter(({ field, value }) => !VERBATIM.has(field) && isDate(value));
  const errors = source.cells.filter(({ field, value }) => !VERBATIM.has(field) && isError(value));
  const row = new MappedRow(
    source.cells
      .filter((cell) => !dates.includes(cell) && !errors.includes(cell))
      .map((cell) => (VERBATIM.has(cell.field) ? cell : { ...cell, value: plainFigure(cell.value) })),
  );
  const draft = new Draft({ start: 0, end: 0, fields: blockFields(row), loose: [] }, AC_READ_APART);
  const { actor } = draft;
  const stated = gameNamed(row.value("edition"));
  const editionReason = message("Record.EditionBy", { text: quote(row.value("edition")) });
  Object.assign(actor, stated ? { ...stated, editionReason } : game);
  if (!stated) draft.notes.push(...row.all("edition").map(shown));
  draft.isAscending = scale.scale !== "descending";
  draft.isBasicFantasy = scale.scale === "ascending20";

  actor.name = plainName(row.value("name") || (known?.name ?? ""));
  actor.img = row.value("img") || known?.img;
  actor.warnings.push(...(known?.warnings ?? []));
  if (!actor.name) actor.warnings.push(message("Doubt.NoName"));
  for (const cell of dates) actor.warnings.push(message("Record.Date", { text: quote(shown(cell)) }));
  for (const cell of errors) draft.unread(shown(cell));
  actor.items.push(...(known?.items ?? []));
  readCount(draft, row);
  readAc(draft, row, scale, actor.edition);
  for (const step of [readFigures, readClasses, readAbilities, readWeapons, readLists, readThiefSkills, readStanding]) {
    step(draft, row);
  }
  readLoose(draft);
  doubtMissed(actor, row);

  const unmapped = [...dates, ...row.cells.filter(({ field }) => !field)];
  const lines = [...draft.notes, ...unmapped.map((cell) => plainText(cell.label ? shown(cell) : cell.value))];
  const notes = paragraphs([...row.all("notes").map(({ value }) => plainText(value)), lines.join("\n")]);
  return compact({ ...actor, notes });
}
