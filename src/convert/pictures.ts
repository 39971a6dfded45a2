import type { ClassicToken } from "../classic/actor.ts";
import type { ActorSource, TokenSettings } from "../model/stored.ts";

const EXTENSION = String.raw`\.(?:apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)`;
const ADDRESS = new RegExp(String.raw`^https?://[^\s/\\"<>@]+/[^\\"<>?#*\p{Cc}]*${EXTENSION}(?:\?[^\s\\"<>]*)?$`, "iu");
const RELATIVE_PATH = new RegExp(String.raw`^(?!/)[^:\\"<>?#*\p{Cc}]+${EXTENSION}$`, "iu");
const CLIMBS = /(?:^|\/)(?:\.|%2e){1,2}\//i;
/** Foundry's placeholders, and files that go away with the old system. */
const NOT_ITS_OWN = /^icons\/svg\/|^systems\/(?!simgens\/)/i;
const LONGEST_PATH = 2000;
const LARGEST_TOKEN = 20;

/** A source's picture, if it is worth keeping and safe to show. */
export function keptPicture(stated = ""): string | undefined {
  const path = stated.trim();
  if (path.length > LONGEST_PATH) return undefined;
  const isOwnFile = RELATIVE_PATH.test(path) && !CLIMBS.test(path) && !NOT_ITS_OWN.test(path);
  return isOwnFile || ADDRESS.test(path) ? path : undefined;
}

const isSize = (squares = 0): boolean => squares > 0 && squares <= LARGEST_TOKEN;

/** Builds the prototype token. The source's token settings override the usual ones. */
export function prototypeToken(
  name: string,
  img: string,
  usual: TokenSettings,
  token: ClassicToken = {},
): ActorSource["prototypeToken"] {
  const { width, height, disposition = usual.disposition, isLinked = usual.actorLink, sees } = token;
  return {
    ...usual,
    name,
    texture: { src: keptPicture(token.img) ?? img },
    actorLink: isLinked,
    disposition,
    sight: { enabled: sees ?? usual.sight.enabled },
    ...(isSize(width) && { width }),
    ...(isSize(height) && { height }),
  };
}
