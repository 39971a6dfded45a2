import type { ContestPlan } from "../../../rules/checks/contest.ts";
import { RollDialog, type RollRequest } from "../../ui/roll-dialog.ts";

/** Opens the roll dialog if `ask` is true, and otherwise rolls at once with the defaults. */
export async function rollOrAsk<Planned extends ContestPlan>(
  ask: boolean,
  request: RollRequest<Planned>,
): Promise<void> {
  await (ask ? new RollDialog(request).render({ force: true }) : request.post(request.plan({})));
}
