import { escaped, langKey } from "../../core/i18n.ts";
import { perform } from "../../core/writer/perform.ts";
import { confirm } from "../../ui/confirm.ts";
import { termsFor } from "./terms.ts";

/** R41. Buys an item, asking for confirmation only if the actor can't afford it. Returns whether it was bought. */
export async function buy(actor: Actor.Implementation, item: Item.Implementation): Promise<boolean> {
  const { text, isShort } = termsFor(actor, item);
  if (isShort && !(await confirm("Money.buy", text))) return false;
  return perform("buy", { actor: actor.uuid, item: item.uuid, pays: isShort ? "whatThereIs" : "price" });
}

/** Handles an item dropped from a compendium or the directory. If it has a price, asks whether to buy or take it. */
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
