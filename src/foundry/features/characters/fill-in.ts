import type { CharacterSource } from "../../../characters/build.ts";
import { ACTOR_ICONS, iconPath } from "../../../convert/icons.ts";
import { builtOn } from "../../../importing/fill-blank.ts";
import { saveSheet, sheetOf } from "../../core/characters.ts";
import { updateByPath } from "../../core/compat.ts";

/** Writes the built character into an existing actor, and updates its tokens. A custom picture is kept. */
export async function fillIn(blank: Actor.Implementation, built: CharacterSource): Promise<void> {
  const [{ name, img }, oldName, usual] = [built, blank.name, iconPath(ACTOR_ICONS.character)];
  const pictures = blank.img === usual && { img, "prototypeToken.texture.src": img };
  await saveSheet(blank, builtOn(sheetOf(blank), built), { name, "prototypeToken.name": name, ...pictures });
  // Compare the id first, since reading an unlinked token's `actor` builds it.
  const tokens = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter((token) => token.actorId === blank.id && token.actor === blank),
  );
  for (const token of tokens) {
    await updateByPath(token, {
      ...(token.name === oldName && { name }),
      ...(token.texture.src === usual && { "texture.src": img }),
    });
  }
}
