import { asData, asText, deepClone, isData, mergeObject, type Data } from "../../shared/objects.ts";
import { messageOf, type DocumentName } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { documentConfig } from "../core/config.ts";
import type { ModelContext } from "../data/model.ts";
import type { CompendiumCollection } from "../world/pack.ts";
import type { Document } from "./document.ts";

/** foundryvtt/dnd5e#2141: an invalid stored document leaves its collection, and is reached by `getInvalid`. */
export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly #invalid = new Map<string, Data>();

  constructor(
    readonly documentName: DocumentName,
    protected readonly context: ModelContext = {},
  ) {
    super();
  }

  get documentClass(): typeof Document {
    return documentConfig[this.documentName].documentClass;
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  // fvtt-types 13, client/documents/abstract/document-collection.
  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const data = this.#invalid.get(id);
    if (!data && strict) throw new Error(`${this.documentName} [${id}] is not among the invalid documents.`);
    return data && this._make(deepClone(data), { strict: false });
  }

  override delete(id: string): void {
    super.delete(id);
    this.#invalid.delete(id);
  }

  toJSON(): Data[] {
    return this.map((document) => document.toObject());
  }

  /** The sandbox's own: an instance of the configured class, which is not added to the collection. */
  _make(data: Data, context: ModelContext): T {
    return new this.documentClass(data, { ...this.context, ...context }) as T;
  }

  /** The sandbox's own: the document that a write to this id is about, valid or not. */
  _find(id: string): T | undefined {
    return this.get(id) ?? this.getInvalid(id, { strict: false });
  }

  /** The sandbox's own: takes a document as the server stores it, keeping the instance if there is one. */
  _accept(data: Data): void {
    this._try(data, (known) => {
      known?._load(deepClone(data), {});
      return known ?? this._make(deepClone(data), { dropInvalidEmbedded: true });
    });
  }

  /** The sandbox's own: the server has deleted this document. */
  _forget(id: string): void {
    this.delete(id);
  }

  protected _try(data: Data, make: (known: T | undefined) => T): void {
    const id = asText(data._id);
    try {
      this.set(id, make(this.get(id)));
      this.#invalid.delete(id);
    } catch (error) {
      // A warning, since a world may hold such data through no fault of the system's.
      if (!this.#invalid.has(id)) console.warn(`${this.documentName} [${id}] is invalid: ${messageOf(error)}`);
      super.delete(id);
      this.#invalid.set(id, data);
    }
  }
}

export class EmbeddedCollection<T extends Document = Document> extends DocumentCollection<T> {
  /** The sandbox's own: matches the parent's source, whose entries become the documents' own sources. */
  _bind(sources: Data[]): void {
    const ids = new Set(sources.map(({ _id }) => _id));
    for (const id of [...this.keys(), ...this.invalidDocumentIds]) if (!ids.has(id)) this.delete(id);
    for (const [index, source] of sources.entries()) {
      this._try(source, (known) => {
        this.documentClass._check(source);
        const document = known?._rebind(source) ?? this._make(source, { shared: true });
        sources[index] = document._source;
        return document;
      });
    }
  }
}

type FromCompendiumOptions = Partial<Record<"keepId" | `clear${"Folder" | "Sort" | "Ownership" | "State"}`, boolean>>;

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  // fvtt-types 14, client/documents/abstract/world-collection: the options and their defaults.
  fromCompendium(document: Document | Data, options: FromCompendiumOptions = {}): Data {
    const { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true, clearState = true } = options;
    const data = isData(document) ? deepClone(document) : document.toObject();
    if (!isData(document) && document.pack) data._stats = { ...asData(data._stats), compendiumSource: document.uuid };
    const cleared = {
      _id: !keepId,
      folder: clearFolder,
      sort: clearSort,
      ownership: clearOwnership,
      active: clearState,
    };
    for (const [key, isCleared] of Object.entries(cleared)) if (isCleared) Reflect.deleteProperty(data, key);
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: FromCompendiumOptions = {},
  ): Promise<unknown> {
    const document = pack.documentName === this.documentName ? await pack.getDocument(id) : undefined;
    if (!document) throw new Error(`The pack ${pack.collection} has no ${this.documentName} [${id}].`);
    return this.documentClass.create(mergeObject(this.fromCompendium(document, options), changes), options);
  }
}
