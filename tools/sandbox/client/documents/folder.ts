import type { Data } from "../../shared/objects.ts";
import type { DocumentName, RootName } from "../../shared/protocol.ts";
import { HTMLField, StringField } from "../data/scalar-fields.ts";
import { rootCollection } from "../world/world.ts";
import { Document } from "./document.ts";
import { directoryFields } from "./fields.ts";

// fvtt-types 13, common/documents/folder and client/documents/folder.
export class Folder extends Document {
  static override documentName: DocumentName = "Folder";

  declare type: RootName;
  declare sorting: string;

  static override defineSchema(): Data {
    const { ownership, ...fields } = directoryFields();
    return {
      ...fields,
      type: new StringField({
        required: true,
        choices: ["Actor", "Item", "Macro", "Scene", "JournalEntry", "RollTable", "Adventure"],
      }),
      description: new HTMLField(),
      sorting: new StringField({ required: true, choices: ["a", "m"], initial: "a" }),
      color: new StringField({ required: true, nullable: true, blank: false, initial: null }),
    };
  }

  get contents(): Document[] {
    return rootCollection(this.type, this.pack)?.filter(({ folder }) => folder === this) ?? [];
  }
}
