import * as v from "valibot";
import { afterPaying } from "../../../rules/world/money.ts";
import { causeOf, message } from "../../../shared/message.ts";
import { partOfStack } from "../../../treasure/stacking.ts";
import { copyOfItem } from "../../core/compat.ts";
import { currencyOf, purseOf } from "../../core/currency.ts";
import { isFriend } from "../../core/secrecy.ts";
import { actorAt, itemAt } from "../../core/world.ts";
import { command, COUNT, GONE, ownsAll, write } from "../../core/writer/command.ts";
import { quantityOf, stock, unstock } from "./stock.ts";
import { termsFor } from "./terms.ts";

const NOT_SAVED = message("Damage.notSaved");

/** R41. The goods are written before the price, so a purchase that is cut short costs nothing. */
export const buy = command({
  args: v.object({ actor: v.string(), item: v.string(), pays: v.picklist(["price", "whatThereIs", "nothing"]) }),
  async mayWrite(user, { actor, item }) {
    const isInSight = (await itemAt(item))?.testUserPermission(user, "LIMITED") ?? true;
    return isInSight && ownsAll(user, [actor]);
  },
  async run({ pays, ...uuids }) {
    const [actor, item] = [await actorAt(uuids.actor), await itemAt(uuids.item)];
    if (!actor || !item) return GONE;
    const { price, isShort } = termsFor(actor, item);
    // The money may have gone while the request was on its way.
    if (isShort && pays === "price") return message("Money.noLonger", { name: actor.name, item: item.name });
    if (!(await stock(actor, copyOfItem(item)))) return NOT_SAVED;
    const coins = afterPaying(purseOf(actor), pays === "nothing" ? 0 : price, currencyOf(actor));
    const cause = await write(actor, "system.coins", coins).catch(causeOf);
    return cause === null ? null : message("Money.unpaid", { item: item.name, cause });
  },
});

/** Moves items between actors. They are added before they are removed, so a lost connection can't destroy them. */
export const give = command({
  args: v.object({ item: v.string(), to: v.string(), count: COUNT }),
  mayWrite: (user, { item, to }) => ownsAll(user, [item, to]),
  async mayAsk(user, { item, to }) {
    const taker = await actorAt(to);
    return ownsAll(user, taker && isFriend(taker) ? [item] : [item, to]);
  },
  async run({ item: uuid, to, count }) {
    const [item, taker] = [await itemAt(uuid), await actorAt(to)];
    if (!item?.actor || !taker || !("quantity" in item.system)) return GONE;
    if (item.actor === taker) return null;
    if (count > quantityOf(item)) return message("Give.tooFew", { item: item.name, count: quantityOf(item) });
    const isGiven = await stock(taker, partOfStack(copyOfItem(item), count));
    return isGiven && (await unstock(item, count)) ? null : NOT_SAVED;
  },
});
