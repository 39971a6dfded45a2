import { message } from "../../shared/message.ts";
import { actorsOn } from "../cards/copies.ts";
import { inWritersQueue } from "../core/writer/queue.ts";
import { markOn } from "../features/importing/marks.ts";
import { emptyFolders } from "../features/importing/undo.ts";
import { verify } from "./steps.ts";

// All that a run makes is marked in the write that makes it, so a later run finds what one cut short has left.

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

/** One that holds something of the user's stays. */
function sampleFolders(): Folder.Implementation[] {
  return emptyFolders().filter(({ flags }) => flags.simgens?.import === SAMPLE_IMPORT);
}

/** Marks each new card that is about the sample alone, and keeps it from the players. Gives the way to stop. */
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

/** A refusal to delete one thing doesn't save the rest. */
export async function removeTraces(): Promise<void> {
  // A wound's status may still be on its way to an actor.
  await inWritersQueue(() => Promise.resolve());
  // Folders twice: the rooms, and then the folder over them.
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
