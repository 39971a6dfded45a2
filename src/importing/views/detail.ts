import { dump } from "js-yaml";
import { EDITIONS } from "../../classic/actor.ts";
import { message, type Translate } from "../../shared/message.ts";
import { optionsOf, selecting } from "../../views/forms/options.ts";
import { provenance, stepsFor } from "../../views/sheets/explain.ts";
import { actionIfChosen, REPEATS, type ImportEntry } from "../batch.ts";
import { changesView } from "./changes.ts";
import { valuesOf } from "./values.ts";

const FURNITURE = ["prototypeToken", "token", "flags", "effects", "ownership", "permission", "img", "folder", "sort"];
const LONGEST = { string: 120, document: 20_000 };

/** A file's own fields, without Foundry's bookkeeping, and with long descriptions cut short. */
function documentText({ document, classic }: ImportEntry["original"]): string {
  const trim = (key: string, value: unknown): unknown => {
    if (key.startsWith("_") || FURNITURE.includes(key)) return undefined;
    return typeof value === "string" && value.length > LONGEST.string ? `${value.slice(0, LONGEST.string)}…` : value;
  };
  const fields = dump(JSON.parse(JSON.stringify(document ?? classic.origins, trim)));
  return fields.slice(0, LONGEST.document);
}

/** One actor's source beside its values, each of which can be typed over. */
export function detailView(entry: ImportEntry, t: Translate): object {
  const { converted, original, decision, edits, refused, match, namesakes } = entry;
  const { classic, actor } = converted;
  const values = valuesOf(converted).map(({ field, label, value, basis, target }) => {
    const isRefused = refused.includes(field);
    const mark = isRefused ? "refused" : edits[field] ? "edited" : basis;
    const why = stepsFor(actor.system.conversion?.trail ?? [], target ?? "").map((step) => t(provenance(step)));
    return {
      field,
      label: t(label),
      value: isRefused ? edits[field] : value,
      mark,
      markText: mark && t(message(`Import.mark.${mark}`)),
      why: why.join("\n"),
    };
  });
  const action = actionIfChosen(entry);
  return {
    values,
    isLocked: decision.isImported,
    file: original.source.file,
    source: original.source.text ?? documentText(original),
    editions: selecting(
      optionsOf(EDITIONS, (key) => message(`Edition.${key}`), t),
      classic.edition,
    ),
    editionReason: classic.editionReason && t(message("Import.because", { reason: classic.editionReason })),
    repeats:
      match &&
      !decision.isImported &&
      selecting(
        optionsOf(REPEATS, (key) => message(`Import.repeat.${key}`), t),
        { create: "copy", update: "update", none: "skip" }[action],
      ),
    namesakes:
      !decision.isImported &&
      namesakes.some(({ id }) => id !== match?.known.id) &&
      selecting(
        [
          { value: "", label: t(message("Import.newActor")) },
          ...namesakes.map(({ id, name, module, source }) => ({
            value: id,
            label: t([name, source.section ?? "", module?.title ?? ""].filter(Boolean)),
          })),
        ],
        match?.known.id ?? "",
      ),
    update: match && !decision.isImported && action !== "create" && changesView(match.changes, t),
    canBeOwned: actor.type === "character",
  };
}
