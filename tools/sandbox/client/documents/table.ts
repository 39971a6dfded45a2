import { asList, type Data } from "../../shared/objects.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { ArrayField } from "../data/container-fields.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../data/scalar-fields.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { Document } from "./document.ts";
import { commonFields, directoryFields, DocumentUUIDField, EmbeddedField, FilePathField } from "./fields.ts";

// fvtt-types 13, client/documents/table-result.
export class TableResult extends Document {
  static override documentName: DocumentName = "TableResult";

  declare description: string;
  declare documentUuid: string | null | undefined;
  declare range: [number, number];

  static override defineSchema(): Data {
    return {
      ...commonFields(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: new StringField({ required: true }),
      img: new FilePathField(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField({ required: false, initial: undefined }),
      weight: new NumberField({ required: true, nullable: false, integer: true, positive: true, initial: 1 }),
      range: new ArrayField(new NumberField({ integer: true }), {
        validate: (range: unknown) =>
          asList(range).length === 2 && Number(asList(range)[0]) <= Number(asList(range)[1]),
        validationError: "must be two ascending integers",
      }),
      drawn: new BooleanField(),
    };
  }
}

// fvtt-types 13, client/documents/roll-table.
export class RollTable extends Document {
  static override documentName: DocumentName = "RollTable";
  static override _embeds: DocumentName[] = ["TableResult"];

  declare description: string;
  declare formula: string | undefined;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema(): Data {
    return {
      ...directoryFields(),
      img: new FilePathField({ initial: "icons/svg/d20-grey.svg" }),
      description: new HTMLField(),
      results: new EmbeddedField("TableResult"),
      formula: new StringField(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
    };
  }
}
