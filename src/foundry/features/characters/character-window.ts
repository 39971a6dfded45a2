import type { Sheet } from "../../../characters/sheet.ts";
import { message, type MessageId } from "../../../shared/message.ts";
import { sheetOf } from "../../core/characters.ts";
import { translate } from "../../core/i18n.ts";
import { LiveWindow } from "../../ui/live-window.ts";

/** A window about one character, which redraws when the actor changes. */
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
