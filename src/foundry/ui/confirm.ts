import { message, type MessageId, type Phrase } from "../../shared/message.ts";
import { escaped, langKey } from "../core/i18n.ts";

export async function confirm(title: MessageId, question: Phrase): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: langKey(title) },
    classes: ["simgens-dialog"],
    content: `<p>${escaped(question)}</p>`,
  });
  return answer === true;
}

export function confirmRemoval(name: Phrase): Promise<boolean> {
  return confirm("Sheet.remove", message("Sheet.confirmRemoval", { name }));
}
