import { subjectOfSheet } from "../../../hackmaster/views/subject.ts";
import { asKnown } from "../../../play/knowledge.ts";
import { message } from "../../../shared/message.ts";
import { notify } from "../../core/i18n.ts";
import { originOf } from "../importing/origin.ts";
import { openWizard } from "./wizard.ts";

/** What a player hasn't identified stays unknown on the worksheet. */
export async function convertActor(actor: Actor.Implementation | undefined): Promise<void> {
  const whole = actor?.isOwner ? actor.toRecord(null) : undefined;
  const record =
    whole &&
    (game.user.isGM
      ? { ...whole, items: whole.items.map((item) => ({ ...item, name: item.trueName })) }
      : asKnown(whole));
  if (actor && record?.type === "character" && record.system.classes.length > 0) {
    const origin = originOf(actor);
    // The text that it was imported from is the GM's.
    const known = origin && !game.user.isGM ? { ...origin, source: { ...origin.source, text: "" } } : origin;
    await openWizard(actor.uuid, subjectOfSheet(record, known));
  } else notify("warn", message("Hack.needsCharacter"));
}
