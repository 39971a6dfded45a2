import { version } from "../../package.json";
import { causeOf } from "../shared/message.ts";
import { convert } from "./convert.ts";
import { parseCall, type Call } from "./options.ts";
import { EXIT } from "./outcome.ts";
import { USAGE } from "./usage.ts";

/** Runs the command, and returns its exit status. */
export async function run(args: string[]): Promise<number> {
  let call: Call;
  try {
    call = parseCall(args);
  } catch (error) {
    console.error(`simgens: ${causeOf(error)}\n\n${USAGE}`);
    return EXIT.wrongCall;
  }
  if (call.command === "convert") return convert(call);
  if (call.command === "hackmaster") return (await import("./hackmaster.ts")).hackmaster(call);
  console.log(call.command === "help" ? USAGE : version);
  return EXIT.done;
}
