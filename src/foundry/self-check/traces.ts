import { message } from "../../shared/message.ts";
import { actorsOn } from "../cards/copies.ts";
import { inWritersQueue } from "../core/writer/queue.ts";
import { markOn } from "../features/importing/marks.ts";
import { emptyFolders } from "../features/importing/undo.ts";
import { verify } from "./steps.ts";

// Every document that a run creates is flagged on creation, so a later run can clean up after an interrupted one.

/** Older than any real import, so that "Undo last import" never offers it first. */
export const SAMPLE_IMPORT = new Date(0).toISOString();

function sampleActors(): Actor.Implementation[] {
  return game.actors.filter((actor) => markOn(actor, "created") === SAMPLE_IMPORT);
}

export function isTestScene(scene: Scene.Implementation | null): boolean {
  return scene !== null && scene.flags.simgens?.selfCheck === scene.id;
}

export function testCards(): ChatMessage.Implementation[] {
  return game.messages.filter(({ flags }) => flags.simgens?.selfCheck === true);
}

/** Returns only empty folders, so one that holds a user's actor is kept. */
function sampleFolders(): Folder.Implementation[] {
  return emptyFolders().filter(({ flags }) => flags.simgens?.import === SAMPLE_IMPORT);
}

/** Flags each new card about sample actors only, and hides it from players. Returns a function that stops this. */
export function markCards(): () => void {
  const hook = Hooks.on("preCreateChatMessage", (card) => {
    const ids = new Set<string | null | undefined>(sampleActors().map(({ id }) => id));
    // The UUID of a token's actor ends with the id of its base.
    const isSample = (uuid: string): boolean => ids.has(uuid.split(".").at(-1));
    const actors = card.contest ? [...actorsOn(card.contest)] : [];
    if (actors.length > 0 && actors.every(isSample))
      card.updateSource({ whisper: [game.user.id], blind: false, flags: { simgens: { selfCheck: true } } });
  });
  return () => {
    Hooks.off("preCreateChatMessage", hook);
  };
}

interface Trace {
  delete(): Promise<unknown>;
}

/** Deletes everything that a run created, continuing past any deletion that fails. */
export async function removeTraces(): Promise<void> {
  // Wait for queued commands, which may still be adding a status to a sample actor.
  await inWritersQueue(() => Promise.resolve());
  // Folders are listed twice: first the rooms are removed, and then their parent.
  const kinds: (() => Trace[])[] = [
    testCards,
    () => game.scenes.filter(isTestScene),
    sampleActors,
    sampleFolders,
    sampleFolders,
  ];
  for (const find of kinds) await Promise.all(find().map((trace) => trace.delete().catch(console.error)));
  const count = new Set(kinds.flatMap((find) => find())).size;
  verify(count === 0, message("SelfCheck.Fault.left", { count }));
}
