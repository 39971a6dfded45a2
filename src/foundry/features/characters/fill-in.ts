import type { CharacterSource } from "../../../characters/build.ts";
import { ACTOR_ICONS, iconPath } from "../../../convert/icons.ts";
import { builtOn } from "../../../importing/fill-blank.ts";
import { saveSheet, sheetOf } from "../../core/characters.ts";
import { updateByPath } from "../../core/compat.ts";

/** Makes an existing actor the built character. A picture of its own stays, and its tokens follow. */
export async function fillIn(blank: Actor.Implementation, built: CharacterSource): Promise<void> {
  const [{ name, img }, oldName, usual] = [built, blank.name, iconPath(ACTOR_ICONS.character)];
  const pictures = blank.img === usual && { img, "prototypeToken.texture.src": img };
  await saveSheet(blank, builtOn(sheetOf(blank), built), { name, "prototypeToken.name": name, ...pictures });
  // The id goes first, since asking an unlinked token for its actor builds one.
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
