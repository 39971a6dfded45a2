import { hasBeenPlayed } from "../../../importing/update.ts";
import { message, type Message } from "../../../shared/message.ts";
import { levelSettings } from "../../core/characters.ts";
import { isTokenPlayed } from "../../core/compat.ts";
import { translate } from "../../core/i18n.ts";
import { askWithChoices } from "./ask.ts";
import { originOf } from "./origin.ts";
import { tokensOf } from "./replace.ts";
import { stateOfTable } from "./tables.ts";
import { withoutUpdate } from "./update.ts";

/** What an import made and updated. */
export interface Works {
  importId: string;
  created: Actor.Implementation[];
  updated: Actor.Implementation[];
  tables: RollTable.Implementation[];
  /** The tokens that the import placed for actors that already existed. */
  tokens: TokenDocument.Implementation[];
}

interface UndoLine {
  uuid: string;
  name: string;
  isTicked: boolean;
  reasons: string;
  notes: string;
}

const CHANGED = message("Import.undoing.changed");

function reasonsToSpare(actor: Actor.Implementation): Message[] {
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const known = originOf(actor);
  const hasChanged = !known || actor.effects.size > 0 || hasBeenPlayed(known, levelSettings());
  return [
    ...(owners.length > 0 ? [message("Import.undoing.owned", { names: owners.map(({ name }) => name) })] : []),
    ...(hasChanged ? [CHANGED] : []),
    ...(tokensOf(actor).some(isTokenPlayed) ? [message("Import.undoing.tokenPlayed")] : []),
  ];
}

function row(
  { uuid, name }: { uuid: string; name: string },
  reasons: Message[],
  notes: (string | Message)[] = [],
): UndoLine {
  return {
    uuid,
    name,
    isTicked: reasons.length === 0,
    reasons: translate(reasons),
    notes: translate(notes.filter(Boolean)),
  };
}

/** Asks what to undo, with unplayed documents ticked. Returns the ticked UUIDs, or undefined if the GM cancels. */
export function askWhatToUndo({ importId, created, updated, tables, tokens }: Works): Promise<string[] | undefined> {
  const deleted = [
    ...created.map((actor) => {
      const count = tokensOf(actor).length;
      return row(actor, reasonsToSpare(actor), [
        actor.folder?.name ?? "",
        count ? message("Import.undoing.tokens", { count }) : "",
      ]);
    }),
    ...tables.map((table) => {
      const { state = stateOfTable(table) } = table.flags.simgens ?? {};
      return row(table, state === stateOfTable(table) ? [] : [CHANGED], [message("Import.undoing.table")]);
    }),
    ...tokens.map((token) =>
      row(token, isTokenPlayed(token) ? [CHANGED] : [], [
        message("Import.undoing.token", { scene: token.parent?.name ?? "" }),
      ]),
    ),
  ];
  const reverted = updated.map((actor) => {
    const isLocked = !withoutUpdate(actor);
    return { ...row(actor, isLocked ? [message("Import.undoing.levelled")] : []), isLocked };
  });
  const groups = [
    { heading: message("Import.undoing.spared"), rows: deleted.filter(({ isTicked }) => !isTicked) },
    { heading: message("Import.undoing.deleted"), rows: deleted.filter(({ isTicked }) => isTicked) },
    { heading: message("Import.undoing.reverted"), rows: reverted },
  ];
  return askWithChoices("Import.undo", "apps/import-undo", {
    date: new Date(importId).toLocaleString(),
    groups: groups
      .filter(({ rows }) => rows.length > 0)
      .map(({ heading, rows }) => ({ heading: translate(heading), rows })),
  });
}
