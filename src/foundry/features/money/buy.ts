import { escaped, langKey } from "../../core/i18n.ts";
import { perform } from "../../core/writer/perform.ts";
import { confirm } from "../../ui/confirm.ts";
import { termsFor } from "./terms.ts";

/** R41. Asks only where the money falls short. Says whether it was bought. */
export async function buy(actor: Actor.Implementation, item: Item.Implementation): Promise<boolean> {
  const { text, isShort } = termsFor(actor, item);
  if (isShort && !(await confirm("Money.buy", text))) return false;
  return perform("buy", { actor: actor.uuid, item: item.uuid, pays: isShort ? "whatThereIs" : "price" });
}

/** An item dropped from a compendium or the directory: one with a price may be bought, or just taken. */
export async function buyOrTake(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const { price, text, isShort } = termsFor(actor, item);
  const choice: unknown =
    price === 0
      ? "take"
      : await foundry.applications.api.DialogV2.wait({
          window: { title: langKey("Money.buyOrTake") },
          classes: ["simgens-dialog"],
          content: `<p>${escaped(text)}</p>`,
          buttons: [
            { action: "buy", label: langKey("Money.buy"), icon: "fa-solid fa-coins", default: true },
            { action: "take", label: langKey("Money.take"), icon: "fa-solid fa-hand" },
          ],
        });
  if (choice !== "buy" && choice !== "take") return;
  const pays = choice === "take" ? "nothing" : isShort ? "whatThereIs" : "price";
  await perform("buy", { actor: actor.uuid, item: item.uuid, pays });
}
