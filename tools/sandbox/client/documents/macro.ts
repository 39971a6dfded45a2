import type { Data } from "../../shared/objects.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { me } from "../core/session.ts";
import { StringField } from "../data/scalar-fields.ts";
import { controlledTokens } from "../world/canvas.ts";
import { currentUser, users } from "../world/users.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { artworkField, directoryFields, ForeignField } from "./fields.ts";

type Script = (...values: unknown[]) => Promise<unknown>;
const AsyncFunction = (async () => Promise.resolve()).constructor as new (...source: string[]) => Script;

// fvtt-types 13, common/documents/macro and client/documents/macro.
export class Macro extends Document {
  static override documentName: DocumentName = "Macro";
  static override DEFAULT_ICON = "icons/svg/dice-target.svg";

  declare command: string;

  static override defineSchema(): Data {
    return {
      ...directoryFields(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignField((id) => users.get(id), { initial: me.id }),
      img: artworkField("Macro"),
      scope: new StringField({ required: true, choices: ["global", "actors", "actor"], initial: "global" }),
      command: new StringField({ required: true }),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === me.id;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  override async _open(): Promise<void> {
    await this.execute();
  }

  async execute(scope: Data = {}): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ content: this.command, speaker });
    const [token = null] = controlledTokens();
    const { character } = currentUser();
    const names = { speaker, actor: token?.actor ?? character, token, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}
