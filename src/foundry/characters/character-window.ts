import type { Sheet } from "../../characters/sheet.ts";
import { message, type MessageId } from "../../rules/message.ts";
import { LiveWindow } from "../apps/live-window.ts";
import { translate } from "../i18n.ts";
import { sheetOf } from "./store.ts";

/** A window on one character, which follows its changes. */
export abstract class CharacterWindow extends LiveWindow {
  protected override readonly hooks = ["updateActor"] as const;

  constructor(
    protected readonly actor: Actor.Implementation,
    private readonly subject: MessageId,
  ) {
    super({ id: `simgens-${subject}-${actor.uuid}`.replaceAll(".", "-") });
  }

  override get title(): string {
    return translate(message("Roll.title", { actor: this.actor.name, name: message(this.subject) }));
  }

  protected get sheet(): Sheet {
    return sheetOf(this.actor);
  }
}
