import { asData, asList, asText, deepClone, type Data } from "../../shared/objects.ts";
import { ADVENTURE_CONTENT, COLLECTIONS, type DocumentName, type RootName } from "../../shared/protocol.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { documentConfig } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { DataField, pathTo, type Failure } from "../data/field.ts";
import { HTMLField } from "../data/scalar-fields.ts";
import { world } from "../world/world.ts";
import { Document } from "./document.ts";
import { directoryFields, FilePathField, unchecked } from "./fields.ts";

type ByName<T> = Partial<Record<RootName, T[]>>;

interface ImportData {
  toCreate: ByName<Data>;
  toUpdate: ByName<Data>;
  documentCount: number;
}

interface ImportResult {
  created: ByName<Document>;
  updated: ByName<Document>;
}

export interface ImportOptions extends Data {
  dialog?: boolean;
  importFields?: string[];
  preImport?: ((data: ImportData, options: ImportOptions) => unknown)[];
  postImport?: ((result: ImportResult, options: ImportOptions) => unknown)[];
}

const LACKING = ["cards", "playlists"];

function failuresOf(name: DocumentName, sources: unknown, path: string): Failure[] {
  const { schema, _embeds } = documentConfig[name].documentClass;
  return asList(sources).flatMap((source, index) => {
    const at = pathTo(path, index);
    const inner = (child: DocumentName): Failure[] =>
      failuresOf(child, asData(source)[COLLECTIONS[child]], pathTo(at, COLLECTIONS[child]));
    return [...schema._failures(source, at), ..._embeds.flatMap(inner)];
  });
}

/** A set of documents' data, cleaned and validated but not prepared. */
class ContentField extends DataField {
  constructor(readonly documentName: RootName) {
    super({}, { required: true, initial: [] });
  }

  override initialize(value: unknown): Set<Data> {
    const sources = asList(value).map(asData);
    return new Set(
      sources.map((source) => ({ ...deepClone(source), id: source._id, toObject: () => deepClone(source) })),
    );
  }

  protected override _cast(value: unknown): Data[] {
    const { documentClass } = documentConfig[this.documentName];
    return asList(value).map((source) => documentClass.cleanData(documentClass.migrateDataSafe(asData(source))));
  }

  protected override _innerFailures(value: unknown, path: string): Failure[] {
    return failuresOf(this.documentName, value, path);
  }
}

const entriesOf = <T>(byName: ByName<T>): [RootName, T[]][] => Object.entries(byName) as [RootName, T[]][];

// fvtt-types 13 and 14, client/documents/adventure; client/hooks: preImportAdventure and importAdventure.
export class Adventure extends Document {
  static override documentName: DocumentName = "Adventure";

  declare caption: string;
  declare description: string;

  static override defineSchema(): Data {
    const { ownership, ...fields } = directoryFields();
    return {
      ...fields,
      img: new FilePathField(),
      caption: new HTMLField(),
      description: new HTMLField(),
      ...Object.fromEntries(ADVENTURE_CONTENT.map((name) => [COLLECTIONS[name], new ContentField(name)])),
      ...unchecked(LACKING.join(" ")),
    };
  }

  async import(options: ImportOptions = {}): Promise<ImportResult> {
    const data = await this.prepareImport(options);
    for (const callback of options.preImport ?? []) await callback(data, options);
    const isAllowed = Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate);
    const mustAsk = options.dialog !== false && entriesOf(data.toUpdate).length > 0;
    if (!isAllowed || (mustAsk && !(await mayOverwrite()))) return { created: {}, updated: {} };
    const result = await this.importContent(data);
    for (const callback of options.postImport ?? []) await callback(result, options);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }

  async prepareImport({ importFields = [] }: ImportOptions = {}): Promise<ImportData> {
    await Promise.resolve();
    const source = this.toObject();
    const lacking = LACKING.find((key) => asList(source[key]).length > 0);
    if (lacking) throw new Error(`The sandbox cannot import an adventure's ${lacking}.`);
    const isAll = importFields.length === 0 || importFields.includes("all");
    const data: ImportData = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    for (const name of ADVENTURE_CONTENT.filter((name) => isAll || importFields.includes(COLLECTIONS[name]))) {
      for (const entry of asList(source[COLLECTIONS[name]]).map(asData)) {
        (data[world[name].has(asText(entry._id)) ? "toUpdate" : "toCreate"][name] ??= []).push(entry);
        data.documentCount++;
      }
    }
    return data;
  }

  /** Assumed: kinds are written in the schema's order, so folders last, and an update replaces a document whole. */
  async importContent({ toCreate, toUpdate }: ImportData): Promise<ImportResult> {
    const result: ImportResult = { created: {}, updated: {} };
    const [keeping, replacing] = [
      { keepId: true, keepEmbeddedIds: true },
      { diff: false, recursive: false, noHook: true },
    ];
    for (const [name, list] of entriesOf(toCreate))
      result.created[name] = await world[name].documentClass.createDocuments(list, keeping);
    for (const [name, list] of entriesOf(toUpdate))
      result.updated[name] = await world[name].documentClass.updateDocuments(list, replacing);
    return result;
  }
}

function mayOverwrite(): Promise<unknown> {
  return DialogV2.confirm({
    window: { title: "Overwrite?" },
    classes: ["adventure-overwrite"],
    content: "<p>Some of this adventure is already in the world, and will be replaced.</p>",
  });
}
