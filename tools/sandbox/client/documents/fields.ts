import { asData, asList, asText, getProperty, isData, isId, randomID, type Data } from "../../shared/objects.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { documentConfig } from "../core/config.ts";
import { session } from "../core/session.ts";
import { ObjectField, SchemaField } from "../data/container-fields.ts";
import { DataField } from "../data/field.ts";
import type { DataModel } from "../data/model.ts";
import { NumberField, StringField } from "../data/scalar-fields.ts";
import { ModelField } from "../data/type-data.ts";
import { packs, world } from "../world/world.ts";
import type { Document } from "./document.ts";

// fvtt-types 13, common/data/fields and common/documents: the fields that core's documents are made of.

export class DocumentIdField extends StringField {
  constructor(options: Data = {}) {
    super(options, { required: true, blank: false, nullable: true, initial: null });
  }

  protected override _cast(value: unknown): string | null {
    return super._cast(typeof value === "object" && value !== null && "id" in value ? value.id : value);
  }

  protected override _fault(value: unknown): string | undefined {
    return isId(value) ? undefined : "must be a valid 16-character alphanumeric id";
  }
}

/** Stores an id, and shows the document. */
export class ForeignField extends DocumentIdField {
  constructor(
    readonly find: (id: string, model: DataModel) => unknown,
    options?: Data,
  ) {
    super(options);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return () => this.find(asText(value), model) ?? null;
  }
}

export class DocumentUUIDField extends StringField {
  constructor(options: Data = {}) {
    super(options, { required: true, blank: false, nullable: true, initial: null });
  }

  protected override _fault(value: unknown): string | undefined {
    const [type, id] = asText(value).split(".").slice(-2);
    const wanted = asText(this.options.type);
    if (!type || !isId(id)) return "must be a valid uuid";
    return wanted && type !== wanted ? `must be the uuid of a ${wanted}` : undefined;
  }
}

export class FilePathField extends StringField {
  constructor(options?: Data) {
    super(options, { required: true, blank: false, nullable: true, initial: null });
  }

  // fvtt-types 13, common/constants: IMAGE_FILE_EXTENSIONS.
  protected override _fault(value: unknown): string | undefined {
    const isImage = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(asText(value));
    return isImage ? undefined : "does not have a valid file extension";
  }
}

export class EmbeddedField extends DataField {
  constructor(readonly documentName: DocumentName) {
    super({}, { required: true, initial: [] });
  }

  override initialize(value: unknown, model: Document): unknown {
    const collection = model.getEmbeddedCollection(this.documentName);
    collection._bind(asList(value) as Data[]);
    return collection;
  }

  protected override _cast(value: unknown): Data[] {
    const { documentClass } = documentConfig[this.documentName];
    return asList(value).map((entry) => {
      const cleaned = documentClass.cleanData(isData(entry) ? entry : (entry as DataModel).toObject());
      return { ...cleaned, _id: cleaned._id ?? randomID() };
    });
  }
}

export const subtypesOf = (name: DocumentName): string[] => Object.keys(session.manifest.documentTypes?.[name] ?? {});

export const wholeNumber = (initial: number): NumberField =>
  new NumberField({ required: true, nullable: false, integer: true, initial });

export const oneOf = (choices: object, initial: number): NumberField =>
  new NumberField({ required: true, nullable: false, initial, choices: Object.values(choices) });

/** Fields that core has and the sandbox does nothing with: a value is kept as it is given, unchecked. */
export const unchecked = (names: string): Data =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, new DataField({ nullable: true })]));

/** fvtt-types 13, common/data/data: TextureData. */
export function textureField(initial: string | null): SchemaField {
  const scale = (): NumberField => new NumberField({ required: true, nullable: false, initial: 1 });
  return new SchemaField({
    src: new FilePathField({ initial }),
    scaleX: scale(),
    scaleY: scale(),
    ...unchecked("anchorX anchorY offsetX offsetY fit rotation tint alphaThreshold"),
  });
}

export const coreVersion = (): string => (session.generation === 13 ? "13.351" : "14.366");

export function commonFields(): Data {
  const stats = (): Data => ({
    coreVersion: coreVersion(),
    systemId: session.manifest.id,
    systemVersion: session.manifest.version,
    compendiumSource: null,
  });
  return { _id: new DocumentIdField(), flags: new ObjectField(), _stats: new ObjectField({ initial: stats }) };
}

/** The fields of a document that is listed in the sidebar. */
export function directoryFields(): Data {
  return {
    ...commonFields(),
    name: new StringField({ required: true, blank: false }),
    folder: new ForeignField((id, model) =>
      (packs.get(asText(getProperty(model, "pack")))?.folders ?? world.Folder).get(id),
    ),
    sort: wholeNumber(0),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

// foundryvtt#9030: a type that the manifest does not declare makes a document invalid.
export function typedFields(name: DocumentName, { hasBase = false } = {}): Data {
  const choices = (): string[] => [...(hasBase ? ["base"] : []), ...subtypesOf(name)];
  return {
    type: new StringField({ required: true, choices, initial: hasBase ? "base" : undefined }),
    system: new ModelField((type) => documentConfig[name].dataModels[type]),
  };
}

export function artworkField(name: DocumentName): FilePathField {
  const initial = (source: unknown): unknown =>
    documentConfig[name].documentClass.getDefaultArtwork(asData(source)).img;
  return new FilePathField({ initial });
}
