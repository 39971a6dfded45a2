import { bareClassic, professionsIn } from "../../../characters/sheet.ts";
import { shelvesView } from "../../../characters/views/shelves.ts";
import { familyOf } from "../../../classic/spells.ts";
import { wareSlug } from "../../../convert/catalogued.ts";
import { packUuid } from "../../../model/packs.ts";
import { fundsIn, pursePhrase } from "../../../rules/world/money.ts";
import { counted } from "../../../shared/counted.ts";
import { message } from "../../../shared/message.ts";
import { searchable } from "../../../shared/searchable.ts";
import { textOf } from "../../../views/forms/form-values.ts";
import { sheetOf } from "../../core/characters.ts";
import { currencyOf, purseOf } from "../../core/currency.ts";
import { langKey, notify, translate } from "../../core/i18n.ts";
import { part } from "../../core/templates.ts";
import { itemAt } from "../../core/world.ts";
import { action, LiveWindow, showOnce } from "../../ui/live-window.ts";
import { buy } from "./buy.ts";
import { quantityOf } from "./stock.ts";

/** R41. The wares of a character's edition, each bought with one click. */
class Shop extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["simgens-form", "simgens-shop"],
    window: { title: langKey("Money.shop"), icon: "fa-solid fa-store", resizable: true },
    position: { width: 680, height: 640 },
    actions: { buyWare: action<Shop>((shop, { key = "" }) => shop.#buy(key)) },
  };

  static override PARTS = { body: part("money/shop") };

  protected override readonly hooks = ["updateActor"] as const;

  readonly #actor: Actor.Implementation;
  /** How many of each ware were bought since the window opened, by name. */
  readonly #bought = new Map<string, number>();

  constructor(actor: Actor.Implementation) {
    super({ id: `simgens-shop-${actor.uuid.replaceAll(".", "-")}` });
    this.#actor = actor;
  }

  protected view(): object {
    const [currency, purse, search] = [currencyOf(this.#actor), purseOf(this.#actor), textOf(this.values.search)];
    const professions = professionsIn(bareClassic(sheetOf(this.#actor).system));
    const shelves = shelvesView(currency, professions, translate).map(({ name, rows }) => ({
      name,
      rows: rows
        .filter((row) => searchable(row.name).includes(searchable(search)))
        .map((row) => ({ ...row, isDear: row.price > fundsIn(purse, currency) })),
    }));
    const bought = [...this.#bought].map(([name, count]) => counted(name, count));
    return {
      search: this.values.search,
      bought: bought.length > 0 ? translate(message("Money.bought", { names: bought })) : "",
      shelves: shelves.filter(({ rows }) => rows.length > 0),
      purse: translate(message("Money.has", { name: this.#actor.name, funds: pursePhrase(purse, currency) })),
    };
  }

  async #buy(key: string): Promise<void> {
    const item = await itemAt(packUuid("equipment", wareSlug(familyOf(currencyOf(this.#actor).edition), key)));
    if (!item) notify("error", message("Money.noWare"));
    else if (await buy(this.#actor, item))
      this.#bought.set(item.name, (this.#bought.get(item.name) ?? 0) + quantityOf(item));
  }
}

export async function openShop(actor: Actor.Implementation): Promise<void> {
  await showOnce(new Shop(actor));
}
