import crc32 from "crc-32";
import type { LevelSettings } from "../characters/levelling.ts";
import type { Edition } from "../classic/actor.ts";
import { convertToSimgens, type Converted } from "../convert/index.ts";
import type { ConversionSettings } from "../convert/settings.ts";
import { readInputs, type Input, type Problem, type ReadActor, type Reading } from "../readers/index.ts";
import { canonical } from "../shared/json.ts";
import { message } from "../shared/message.ts";
import { keptCorrections } from "./corrections.ts";
import { applyEdits, type Edits } from "./edits.ts";
import { givesTheSame } from "./figures.ts";
import { hasSourceChanged, readOf, type Known } from "./known.ts";
import { nameKey } from "./likeness.ts";
import { matchVersions } from "./matching.ts";
import { planTables, type Listed, type TablePlan } from "./tables.ts";
import { changesOf, type Change } from "./views/changes.ts";

export const REPEATS = ["update", "skip", "copy"] as const;

/** What the user has decided about one actor. It outlasts edits to the text around it. */
interface Decision {
  isChosen?: boolean;
  isImported?: boolean;
  repeat?: (typeof REPEATS)[number];
  owner?: string;
  edits?: Edits;
  /** The id of the existing actor that the user says this is, overriding automatic matching; blank for none. */
  sameAs?: string;
  /** The keys of the conflicts in which the user chose the source's value. */
  picks?: readonly string[];
}

interface Match {
  known: Known;
  /** True if the source or a correction has changed since the last import. */
  hasChanged: boolean;
  /** True if a source that was added later has the same actor. */
  isSuperseded?: boolean;
  readonly changes: Change[];
}

export interface ImportEntry {
  key: string;
  /** The name of the folder that holds its source's rooms. */
  title: string;
  /** Like `title`, but blank if the source has no title of its own. */
  moduleTitle: string;
  /** Which text or file it is from. */
  source: string;
  original: ReadActor;
  /** The corrections in force: those of an earlier import, and those typed now. */
  edits: Edits;
  converted: Converted;
  refused: string[];
  decision: Decision;
  match?: Match;
  /** The world's actors with the same name, which the user may pick as `sameAs`. */
  namesakes: Known[];
}

interface Source {
  input?: Input;
  reading: Reading;
  entries: ImportEntry[];
}

/** Called between pieces of work, to let the window redraw. Returning false stops the work. */
export type Pace = (done: number, total: number) => Promise<boolean>;

type Read = (input: Input, pace: Pace) => Promise<Reading | undefined>;

const PASTED = "pasted";
const LONGEST_TITLE = 50;
const MOST_NAMESAKES = 30;

function fingerprint({ file, content }: Input): string {
  return `${file} ${typeof content === "string" ? crc32.str(content) : crc32.buf(content)}`;
}

function titleOf(id: string, { file, content }: Input, actors: readonly ReadActor[]): string {
  if (id !== PASTED || typeof content !== "string") return file.replace(/^.*[\\/]/, "").replace(/\.\w+$/, "");
  const firstLine = /[^\s#].*/.exec(content)?.[0].trim() ?? "";
  const { text, section } = actors[0]?.source ?? {};
  const isTitle = firstLine.length <= LONGEST_TITLE && !/^\d/.test(firstLine);
  return isTitle && firstLine !== section && !text?.includes(firstLine) ? firstLine : "";
}

/** Numbers repeated headings, since two dungeon levels may each have a "1. Guard Room". */
function withRoomsApart(actors: readonly ReadActor[]): ReadActor[] {
  const times = new Map<string, number>();
  return actors.map((actor, index) => {
    const { section, format } = actor.source;
    if (!section || format !== "stat-block") return actor;
    if (section !== actors[index - 1]?.source.section) times.set(section, (times.get(section) ?? 0) + 1);
    const time = times.get(section) ?? 1;
    return time > 1 ? { ...actor, source: { ...actor.source, section: `${section} (${time})` } } : actor;
  });
}

/** Returns the action that the import would take if the entry were ticked. */
export function actionIfChosen(entry: ImportEntry): ReturnType<typeof actionOf> {
  return actionOf({ ...entry, decision: { repeat: entry.decision.repeat } });
}

export function actionOf({ decision, match }: ImportEntry): "create" | "update" | "none" {
  if (decision.isImported || decision.isChosen === false) return "none";
  const isOutdated = match?.hasChanged || match?.changes.some(({ isTaken }) => isTaken);
  const repeat = match && (decision.repeat ?? (isOutdated && !match.isSuperseded ? "update" : "skip"));
  return repeat === "skip" ? "none" : repeat === "update" ? "update" : "create";
}

/** What the import dialog has been given, and what the user has decided about each actor in it. */
export class ImportBatch {
  readonly #sources = new Map<string, Source>();
  readonly #decisions = new Map<string, Decision>();
  readonly #settings: LevelSettings;
  readonly #readOne: Read;
  #edition: Edition | undefined;
  #known: readonly Known[] = [];

  constructor(
    settings: Omit<ConversionSettings, "edition"> & { pace?: number },
    readOne: Read = (input) => Promise.resolve(readInputs([input])),
  ) {
    this.#readOne = readOne;
    this.#settings = { pace: 0, ...settings };
  }

  /** In the order of their sources, the pasted text first. */
  get entries(): ImportEntry[] {
    const sources = [...this.#sources].sort(([a], [b]) => Number(b === PASTED) - Number(a === PASTED));
    return sources.flatMap(([, { entries }]) => entries);
  }

  get problems(): Problem[] {
    return [...this.#sources.values()].flatMap(({ reading }) => reading.problems);
  }

  get questions(): (Reading["questions"][number] & { source: string })[] {
    return [...this.#sources].flatMap(([source, { reading }]) =>
      reading.questions.map((question) => ({ ...question, source })),
    );
  }

  /** The wandering-monster tables, with each row's actor found. */
  tables(compendium: readonly Listed[]): TablePlan[] {
    const untitled = this.#settings.translate(message("Wandering.untitled"));
    const read = [...this.#sources].flatMap(([id, { reading, entries: own }]) =>
      (reading.tables ?? []).map((table, index) => ({
        key: `${id} ${index}`,
        name: table.title ?? untitled,
        table,
        own,
      })),
    );
    return planTables(read, this.entries, compendium);
  }

  /** A file given twice is listed once. */
  async addFile(file: Input | Problem, pace: Pace): Promise<void> {
    if ("content" in file) await this.#read(fingerprint(file), file, pace);
    else
      this.#sources.set(JSON.stringify(file), {
        reading: { actors: [], questions: [], problems: [file] },
        entries: [],
      });
  }

  async setText(file: string, content: string, pace: Pace): Promise<void> {
    const before = this.#sources.get(PASTED)?.input;
    if (!content.trim()) this.#sources.delete(PASTED);
    else if (content !== before?.content) await this.#read(PASTED, { file, content, answers: before?.answers }, pace);
  }

  async answer(source: string, id: string, value: string, pace: Pace): Promise<void> {
    const input = this.#sources.get(source)?.input;
    if (input) await this.#read(source, { ...input, answers: { ...input.answers, [id]: value } }, pace);
  }

  /** Sets the edition of every source. With undefined, each source keeps the edition that its reader detects. */
  async setEdition(edition: Edition | undefined, pace: Pace): Promise<void> {
    this.#edition = edition;
    for (const [id, { input }] of this.#sources) if (input) await this.#read(id, input, pace);
  }

  decide(entry: ImportEntry, changes: Decision): void {
    Object.assign(entry.decision, changes);
    this.#decisions.set(entry.key, entry.decision);
    if (changes.sameAs !== undefined) this.compareWith(this.#known);
    else if (changes.edits ?? changes.picks) this.#review(entry, entry.match?.known);
  }

  /** Matches the entries with the world's actors, and finds what an update would change in each. */
  compareWith(known: readonly Known[]): void {
    this.#known = known;
    const chosen = new Set(this.entries.map(({ decision }) => decision.sameAs));
    const sources = [...this.#sources.values()].map(({ entries }) => ({
      title: entries[0]?.moduleTitle ?? "",
      read: entries.filter(({ decision }) => decision.sameAs === undefined).map(({ original }) => original),
    }));
    const matches = matchVersions(
      sources,
      known.filter(({ id }) => !chosen.has(id)).map((actor) => ({ ...readOf(actor), module: actor.module, actor })),
    );
    const byName = new Map<string, Known[]>();
    for (const actor of known) {
      for (const key of new Set([readOf(actor).classic.name, actor.name].map(nameKey)))
        (byName.get(key) ?? byName.set(key, []).get(key))?.push(actor);
    }
    const [taken, latest] = [new Set<Known>(), new Set<Known>()];
    for (const entry of [...this.#sources.values()].reverse().flatMap(({ entries }) => entries)) {
      const { sameAs, isImported } = entry.decision;
      const wanted = sameAs === undefined ? matches.get(entry.original)?.actor : known.find(({ id }) => id === sameAs);
      const found = wanted && !taken.has(wanted) ? wanted : undefined;
      if (found && sameAs !== undefined) taken.add(found);
      const namesakes = byName.get(nameKey(entry.original.classic.name))?.slice(0, MOST_NAMESAKES) ?? [];
      if (!isImported && (found ?? entry.match)) this.#review(entry, found);
      if (!isImported && entry.match) {
        entry.match.isSuperseded = latest.has(entry.match.known);
        latest.add(entry.match.known);
      }
      entry.namesakes = [...new Set([...(found ? [found] : []), ...namesakes])].filter(
        ({ type }) => type === entry.converted.actor.type,
      );
    }
  }

  #review(entry: ImportEntry, known: Known | undefined): void {
    const { original, decision } = entry;
    const { picks = [], edits: typed } = decision;
    const overruled = { ...(this.#edition && { edition: this.#edition }), ...typed };
    const kept = known && keptCorrections(known, original, overruled, picks, this.#settings);
    const edits = { ...kept?.edits, ...typed };
    if (canonical(Object.entries(edits)) !== canonical(Object.entries(entry.edits)))
      Object.assign(entry, this.#convert(original, edits));
    // An update can't change an actor's type, such as from monster to character.
    if (!kept || known.type !== entry.converted.actor.type) entry.match = undefined;
    else {
      const isCorrected = Object.entries(typed ?? {}).some(([field, text]) => text !== known.corrections?.edits[field]);
      const hasChanged = isCorrected || hasSourceChanged(known, original);
      // Changes are found lazily, since only one page of entries is shown. Most unchanged actors need no merge.
      const find = (): Change[] =>
        !hasChanged && givesTheSame(known.base, entry.converted.actor)
          ? []
          : changesOf(known, entry.converted, picks, this.#settings);
      let changes: Change[] | undefined;
      entry.match = {
        known,
        hasChanged,
        isSuperseded: entry.match?.isSuperseded,
        get changes() {
          return (changes ??= [...kept.conflicts, ...find()]);
        },
      };
    }
  }

  #convert(
    { classic: read, source }: ReadActor,
    edits: Edits = {},
  ): Pick<ImportEntry, "edits" | "converted" | "refused"> {
    const mark = this.#settings.translate(message("Import.edited"));
    const { classic, refused } = applyEdits(read, { ...(this.#edition && { edition: this.#edition }), ...edits }, mark);
    return { edits, converted: convertToSimgens({ classic, source }, this.#settings), refused };
  }

  /** If reading is cancelled, the source stays as it was before. */
  async #read(id: string, input: Input, pace: Pace): Promise<void> {
    const reading = await this.#readOne({ ...input, edition: this.#edition }, pace);
    if (!reading) return;
    const moduleTitle = titleOf(id, input, reading.actors);
    const from = { source: id, moduleTitle, title: moduleTitle || input.file };
    const seen = new Map<string, number>();
    const entries: ImportEntry[] = [];
    for (const original of withRoomsApart(reading.actors)) {
      if (!(await pace(entries.length, reading.actors.length))) return;
      const identity = JSON.stringify([original.source.section, original.classic.name, original.source.text]);
      seen.set(identity, (seen.get(identity) ?? 0) + 1);
      const key = JSON.stringify([id, identity, seen.get(identity)]);
      const decision = this.#decisions.get(key) ?? {};
      entries.push({ key, ...from, original, decision, namesakes: [], ...this.#convert(original, decision.edits) });
    }
    this.#sources.set(id, { input, reading, entries });
  }
}
