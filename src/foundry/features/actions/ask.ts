import type { ContestPlan } from "../../../rules/checks/contest.ts";
import { RollDialog, type RollRequest } from "../../ui/roll-dialog.ts";

/** Rolls at once on the usual terms, or opens the dialog first. */
export async function rollOrAsk<Planned extends ContestPlan>(
  ask: boolean,
  request: RollRequest<Planned>,
): Promise<void> {
  await (ask ? new RollDialog(request).render({ force: true }) : request.post(request.plan({})));
}
