const queue = new foundry.utils.Semaphore(1);

/**
 * Runs this client's writes one at a time. Awaiting `inTurn` inside `work` would deadlock. Data that other users also
 * change, such as an actor, goes through `writer/` instead.
 */
export async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return await queue.add(work);
}
