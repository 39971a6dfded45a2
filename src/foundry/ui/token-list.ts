import { distance } from "../../rules/combat/geometry.ts";
import { openSheet } from "../core/compat.ts";
import { langKey } from "../core/i18n.ts";
import { part } from "../core/templates.ts";
import { placeOf, selectedTokens, tokenOf, tokensInView } from "../core/world.ts";
import { action, LiveWindow, showOnce } from "./live-window.ts";

type TokenDoc = TokenDocument.Implementation;

/** Returns the tokens that this user could click on the map. Their names are shown, as they would be on a card. */
function tokensInSight(): TokenDoc[] {
  return tokensInView().filter(
    ({ actor, object, isOwner, disposition }) =>
      actor && object && (isOwner || (object.isVisible && disposition !== CONST.TOKEN_DISPOSITIONS.SECRET)),
  );
}

function tokenWith(id: string | undefined): TokenDoc | undefined {
  return tokensInSight().find((token) => token.id === id);
}

/** Lets a keyboard user target tokens and add them to a combat, which in Foundry needs a mouse. */
class TokenList extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "simgens-tokens",
    classes: ["simgens-form", "simgens-tokens"],
    window: { title: langKey("Tokens.title"), icon: "fa-solid fa-crosshairs" },
    position: { width: 460 },
    actions: {
      openToken: action(async (list: TokenList, { id }) => {
        await list.close();
        await openSheet(tokenWith(id)?.actor ?? undefined);
      }),
      joinCombat: action(() => TokenDocument.implementation.createCombatants(selectedTokens())),
    },
  };

  static override PARTS = { body: part("apps/token-list") };

  protected override readonly hooks = [
    "canvasReady",
    "controlToken",
    "targetToken",
    "createToken",
    "updateToken",
    "deleteToken",
    "createCombatant",
    "deleteCombatant",
  ] as const;

  /** Distances are measured from this token. It is fixed, so that the rows don't reorder as tokens are ticked. */
  readonly #origin: TokenDoc | undefined;

  constructor(origin: TokenDoc | undefined) {
    super();
    this.#origin = origin;
  }

  protected view(): object {
    const from = { place: this.#origin && placeOf(this.#origin) };
    const rows = tokensInSight().map((token) => ({
      id: token.id,
      name: token.name,
      img: token.texture.src,
      feet: Math.round(distance(from, { place: placeOf(token) }) ?? 0),
      isOwner: token.isOwner,
      inCombat: token.isOwner && token.inCombat,
      isTargeted: token.object?.isTargeted,
      isSelected: token.object?.controlled,
    }));
    return {
      rows: rows.sort((a, b) => a.feet - b.feet || a.name.localeCompare(b.name, undefined, { numeric: true })),
      // Only a GM can begin a combat.
      mayJoin: game.user.isGM || Boolean(game.combat),
      hasSelected: rows.some(({ isSelected }) => isSelected),
    };
  }

  protected override onInput({ name, value, checked }: HTMLInputElement): void {
    const token = tokenWith(value)?.object;
    if (name === "target") token?.setTarget(checked, { releaseOthers: false });
    else if (checked) token?.control({ releaseOthers: false });
    else token?.release();
    void this.refresh();
  }

  protected override async onSubmit(): Promise<void> {
    await this.close();
  }
}

export function openTokenList(actor?: Actor.Implementation): Promise<void> {
  return showOnce(new TokenList((actor && tokenOf(actor)) ?? selectedTokens()[0]));
}
