import type { ClassicActor, ClassicToken } from "../../../classic/actor.ts";
import { compact } from "../../values.ts";
import type { Fields } from "../../fields.ts";
import type { FoundryDocument } from "./document.ts";

const LARGEST_TOKEN = 20;
const PLACEHOLDER = /(?:^|\/)(?:mystery-man(?:-black)?\.svg|token_default\.\w+)$/i;

/** The portrait and the prototype token, which was `token` before Foundry v10. */
export function readLook({ all }: FoundryDocument): Pick<ClassicActor, "img" | "token"> {
  const stored = all.below(all.has("prototypeToken") ? "prototypeToken" : "token");
  const size = (path: string): number | undefined => {
    const squares = stored.positive(path);
    return squares && Math.min(squares, LARGEST_TOKEN);
  };
  const disposition = stored.number("disposition");
  const token = compact<ClassicToken>({
    img: picture(stored.text("texture.src") ?? stored.text("img")),
    width: size("width"),
    height: size("height"),
    // Foundry's -2 ("secret") is treated as hostile.
    disposition: disposition === undefined ? undefined : disposition < 0 ? -1 : disposition > 0 ? 1 : 0,
    isLinked: statedFlag(stored, "actorLink"),
    sees: statedFlag(stored, "sight.enabled") ?? statedFlag(stored, "vision"),
  });
  return { img: picture(all.text("img")), token: Object.keys(token).length > 0 ? token : undefined };
}

/** Drops a placeholder, and a wildcard path, which names no single picture. */
function picture(path: string | undefined): string | undefined {
  return path && !PLACEHOLDER.test(path) && !/[*{]/.test(path) ? path : undefined;
}

function statedFlag(fields: Fields, path: string): boolean | undefined {
  return fields.has(path) ? fields.flag(path) : undefined;
}
