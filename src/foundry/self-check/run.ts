import { message } from "../../shared/message.ts";
import { notify } from "../core/i18n.ts";
import { ConsoleWatch } from "./console.ts";
import { playSteps } from "./play.ts";
import { ReportWindow } from "./report-window.ts";
import { reportOf } from "./report.ts";
import { sampleSteps, type Sample } from "./sample.ts";
import { runStep, type Step, type StepResult } from "./steps.ts";
import { markCards, removeTraces } from "./traces.ts";
import { rememberView } from "./view.ts";
import { sheetSteps, windowSteps } from "./windows.ts";

function allSteps(): Step[] {
  const sample: Sample = {};
  return [
    { name: message("SelfCheck.Step.leftovers"), run: removeTraces },
    ...sampleSteps(sample),
    ...sheetSteps(sample),
    ...playSteps(sample),
    ...windowSteps(),
    { name: message("SelfCheck.Step.restore"), run: rememberView() },
    { name: message("SelfCheck.Step.cleanUp"), run: removeTraces },
  ];
}

async function runAndReport(): Promise<string> {
  notify("info", message("SelfCheck.started"));
  const steps = allSteps();
  const results: StepResult[] = [];
  const stopMarking = markCards();
  const watch = new ConsoleWatch();
  for (const step of steps) {
    watch.step = step.name;
    results.push(await runStep(step));
  }
  watch.stop();
  stopMarking();
  const report = reportOf(results, watch.logged);
  // Log the report too, in case windows are what is broken.
  console.info(report);
  await new ReportWindow(report).render({ force: true }).catch(console.error);
  return report;
}

let running: Promise<string> | undefined;

/** A second call returns the run in progress, since a new run would delete that run's sample data. */
export function selfCheck(): Promise<string> {
  return (running ??= runAndReport().finally(() => (running = undefined)));
}
