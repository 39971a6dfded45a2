import catalogue from "../../lang/en-catalogue.json" with { type: "json" };
import hackmaster from "../../lang/en-hackmaster.json" with { type: "json" };
import main from "../../lang/en.json" with { type: "json" };
import { translator } from "../shared/message.ts";
import { memoize } from "../shared/memoize.ts";

const FILES = [main, catalogue, hackmaster];

type Tree = string | { [key: string]: Tree };

function foundIn(root: Tree, id: string): Tree | undefined {
  return id
    .split(".")
    .reduce<Tree | undefined>((tree, key) => (typeof tree === "object" ? tree[key] : undefined), root);
}

export const translate = translator(
  memoize((id) => FILES.map(({ SIMGENS }) => foundIn(SIMGENS, id)).find((found) => typeof found === "string") ?? id),
);
