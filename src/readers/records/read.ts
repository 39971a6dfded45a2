import { message } from "../../shared/message.ts";
import { compact, quote } from "../values.ts";
import type { Context, Finding } from "../reader.ts";
import { assertWithin, MOST_PROBLEMS } from "../refusal.ts";
import { actorOf } from "./actor.ts";
import { acScale } from "./armor-class.ts";
import { withoutLatex } from "./cells.ts";
import { gameOf, laterSign } from "./edition.ts";
import { applyAnswers, guessColumns, guessName, holdsCreatures, idsOf, questionsAbout } from "./mapping.ts";
import { isCreature, MappedRow, type SourceRecord } from "./record.ts";

/** Reads records that share their labels, and asks about each label. */
export function readRecords(records: readonly SourceRecord[], context: Context, isDocument = false): Finding[] {
  assertWithin("actors", records.length);
  const columns = guessColumns(records.map(({ cells }) => cells));
  const isNamed = records.every(({ known }) => known?.name);
  if (!isNamed) guessName(columns, isDocument);
  // A record's key is a better name than its "type" or "title".
  for (const column of columns) if (isNamed && column.field === "name" && column.isDoubtful) column.field = undefined;
  applyAnswers(columns, context.answers);
  const questions = questionsAbout(columns, context.answers).map((question) => ({ question }));
  if (!holdsCreatures(columns)) {
    const labels = quote(columns.flatMap(({ label }) => label || []).join(", "));
    return [{ problem: message("Record.NoColumns", { labels }) }, ...questions];
  }

  const byId = new Map(columns.map((column) => [column.id, column]));
  const rows = records.map(({ cells }) => {
    const ids = idsOf(cells);
    return new MappedRow(
      cells.map((cell, at) => ({ ...cell, value: withoutLatex(cell.value), field: byId.get(ids[at] ?? "")?.field })),
    );
  });
  const sign = laterSign(rows);
  if (sign)
    return [
      {
        problem: message("Record.LaterEdition", {
          sign: quote(sign),
          text: quote(rows[0]?.value("name") || (records[0]?.known?.name ?? "")),
        }),
      },
    ];
  const scale = acScale(rows, context);
  const game = gameOf(rows, scale, context);
  const guesses = columns.filter(({ field, isDoubtful }) => field && isDoubtful).map(({ label }) => quote(label));

  const findings: Finding[] = [];
  let refused = 0;
  records.forEach(({ known, text, section }, at) => {
    const row = rows[at] ?? new MappedRow([]);
    if (isCreature(row.cells.map(({ field }) => field))) {
      const classic = actorOf(row, known, scale, game);
      if (guesses.length > 0) classic.warnings.push(message("Record.Guessed", { labels: guesses }));
      findings.push(compact({ classic, text, section: row.value("section") || section }));
    } else if (++refused <= MOST_PROBLEMS)
      findings.push({ problem: message("Record.TooLittle", { text: quote(text) }) });
  });
  if (refused > MOST_PROBLEMS)
    findings.push({ problem: message("Record.MoreRows", { count: refused - MOST_PROBLEMS }) });
  return [...findings, ...(scale.question ? [{ question: scale.question }] : []), ...questions];
}
