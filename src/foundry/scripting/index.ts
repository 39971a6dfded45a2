import { keysOf, tableOf } from "../../shared/lists.ts";
import { api } from "../api.ts";

/** `game.simgens`: the functions of `api`, behind checks that load on first use. */
export const scripting = Object.freeze(
  tableOf(
    keysOf(api),
    (name) =>
      async (...given: unknown[]) =>
        (await import("./checked.ts")).checked[name](...given),
  ),
);
