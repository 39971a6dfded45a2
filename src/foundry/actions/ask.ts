import type { ContestPlan } from "../../rules/contest.ts";
import { RollDialog, type RollRequest } from "../apps/roll-dialog.ts";

/** Rolls at once on the usual terms, or opens the dialog first. */
export async function rollOrAsk<Planned extends ContestPlan>(
  ask: boolean,
  request: RollRequest<Planned>,
): Promise<void> {
  await (ask ? new RollDialog(request).render({ force: true }) : request.post(request.plan({})));
}
