import { expect } from "vitest";
import { openTable } from "./table.ts";

/** In the page: lets `count` writes through, and then goes silent as a lost connection does. */
function dropWritesAfter(count) {
  const { send } = WebSocket.prototype;
  let sent = 0;
  window.lastWrite = performance.now();
  WebSocket.prototype.send = function (text) {
    const isWrite = /^\{"kind":"(?:write|setting)"/.test(text);
    if (isWrite) window.lastWrite = performance.now();
    if (isWrite && ++sent > count) window.wasCut = true;
    else send.call(this, text);
  };
}

const settled = (page) => page.waitForFunction(() => window.wasCut || performance.now() - window.lastWrite > 1500);

/**
 * Cuts a job short at each of its writes in turn, reloads, and has it done again. Each time, `outcome` of the stored
 * world must be what it is with no cut. Gives that outcome, and how many writes there were.
 */
export async function cutAtEveryWrite({ world, start, again = start, outcome }) {
  const outcomes = [];
  for (let wasCut = true; wasCut;) {
    const { host, gm } = await openTable(13, { world: structuredClone(world) });
    const { page } = gm;
    await page.evaluate(dropWritesAfter, outcomes.length);
    await start(gm);
    await page.evaluate(() => (window.lastWrite = performance.now()));
    await settled(page);
    wasCut = await page.evaluate(() => window.wasCut === true);
    if (wasCut) {
      await gm.reload();
      await page.evaluate(dropWritesAfter, Infinity);
      await again(gm);
      await page.evaluate(() => (window.lastWrite = performance.now()));
      await settled(page);
    }
    outcomes.push(outcome(host.snapshot()));
    await gm.leave();
  }
  expect(outcomes).toEqual(outcomes.map(() => outcomes.at(-1)));
  return { whole: outcomes.at(-1), writes: outcomes.length - 1 };
}
