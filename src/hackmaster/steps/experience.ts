import { ADND1E_CLASSES } from "../../classic/adnd-classes.ts";
import { leastExperience } from "../../classic/tables/adnd-experience.ts";
import { className } from "../../convert/class-name.ts";
import { isKeyOf } from "../../shared/lists.ts";
import { message, type Message } from "../../shared/message.ts";
import { hackClassName, type Character, type Work } from "../character.ts";
import { marksIn, numberIn } from "../tables/table.ts";
import { permission } from "./identity.ts";

const HIGHEST_LEVEL = 50;

type Held = Character["classes"][number];

function leastFor({ was, name }: Held, more = 0): number | undefined {
  const own = [was.name, name].find((each) => isKeyOf(ADND1E_CLASSES, each));
  return own && isKeyOf(ADND1E_CLASSES, own) ? leastExperience(own, Math.max(1, was.level) + more) : undefined;
}

/** A sheet's single XP figure for several classes may be their total or each class's share. The levels tell which. */
function carriedOver({ subject: { xp }, made: { classes } }: Work, held: Held): [number | undefined, Message] {
  if (!xp) return [leastFor(held), message("Hack.xp.least")];
  if (classes.length === 1) {
    // A stat block's XP is often the award for defeating it. One level's leeway allows for other editions' tables.
    const isTooFew = held.was.level > 2 && xp < (leastFor(held, -1) ?? 0);
    return isTooFew ? [undefined, message("Hack.xp.tooFew", { xp })] : [xp, message("Hack.xp.stated")];
  }
  const fits = (each: number): boolean =>
    classes.every((other) => each >= (leastFor(other) ?? 0) && each < (leastFor(other, 1) ?? Infinity));
  const share = Math.floor(xp / classes.length);
  if (fits(share) === fits(xp)) return [undefined, message("Hack.xp.unclear", { xp })];
  return fits(share) ? [share, message("Hack.xp.shared", { xp })] : [xp, message("Hack.xp.stated")];
}

function levelFor({ ask, tables }: Work, { name }: Held, xp: number): number | undefined {
  const rows = tables.all("experience", name);
  const reached = rows.filter(({ points }) => (numberIn(points) ?? 0) <= xp);
  const label = message("Hack.ask.level", { name: hackClassName(name), xp });
  // If the last row is reached, the table may be incomplete, so the user is asked for the level.
  if (reached.length === rows.length) {
    return ask.number({ id: `level/${name}/${xp}`, label, book: message("Hack.book.phb") }, 1, HIGHEST_LEVEL);
  }
  const value = Math.min(HIGHEST_LEVEL, Math.max(1, ...reached.map(({ level }) => numberIn(level) ?? 1)));
  ask.say("result", message("Hack.fromTable", { label, value }), reached.flatMap(marksIn));
  return value;
}

/** Step 11. */
export function carryExperience(work: Work): void {
  const { ask, made } = work;
  if (made.classes.length === 0) ask.say("note", message("Hack.waits"));
  const highest = numberIn(permission(work)?.["highest level"]) ?? Infinity;
  for (const held of made.classes) {
    ask.say("heading", hackClassName(held.name));
    const [usual, why] = carriedOver(work, held);
    held.xp = ask.number(
      {
        id: `xp/${held.was.name}`,
        label: message("Hack.ask.xp", { was: className(held.was) }),
        usual: usual?.toString(),
      },
      0,
    );
    if (held.xp === usual) ask.say(why.id === "Hack.xp.least" && usual !== undefined ? "warning" : "note", why);
    held.level = held.xp === undefined ? undefined : levelFor(work, held, held.xp);
    if ((held.level ?? 0) > highest)
      ask.say("warning", message("Hack.pastLimit", { name: hackClassName(held.name), highest }));
  }
}
