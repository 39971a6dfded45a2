const queue = new foundry.utils.Semaphore(1);

/**
 * Runs this client's own writes one at a time, each reading what the one before it left. Work must not await another.
 * What other users change too, as an actor, goes through `writer/` instead.
 */
export async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return await queue.add(work);
}
