import { message, type Phrase } from "../../shared/message.ts";
import { translate } from "../core/i18n.ts";
import type { Logged } from "./console.ts";
import type { StepResult } from "./steps.ts";

const indented = (text: string): string => text.replace(/^/gm, "    ");

function setting(): Phrase[] {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    message("SelfCheck.Report.versions", { foundry: game.version, system: game.system.version, lang: game.i18n.lang }),
    message("SelfCheck.Report.browser", { browser: navigator.userAgent }),
    message("SelfCheck.Report.modules", { modules: modules.length > 0 ? modules : message("SelfCheck.Report.none") }),
  ];
}

export function reportOf(results: readonly StepResult[], logged: readonly Logged[]): string {
  const count = (wanted: StepResult["outcome"]): number => results.filter(({ outcome }) => outcome === wanted).length;
  const errors = logged.filter(({ level }) => level === "error").length;
  const lines: Phrase[] = [
    message("SelfCheck.Report.steps", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") }),
    message("SelfCheck.Report.console", { errors, warnings: logged.length - errors }),
    ...setting(),
    "",
    ...results.flatMap(({ name, outcome, cause }) => [
      message(`SelfCheck.Outcome.${outcome}`, { name }),
      ...(cause ? [indented(cause)] : []),
    ]),
    ...logged.flatMap(({ level, step, text, times }) => [
      "",
      message(`SelfCheck.Logged.${level}`, { step, times }),
      indented(text),
    ]),
  ];
  // Remove the server's address from stack traces, since the report may be posted publicly.
  return lines.map(translate).join("\n").replaceAll(location.origin, "");
}
