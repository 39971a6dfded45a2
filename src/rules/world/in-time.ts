import { message, type Message } from "../../shared/message.ts";
import type { Roller } from "../dice/dice.ts";

/** R39. The GM rates from 1 to 10 how likely it is that the party is in time; a d10 at or under that says it is. */
export async function rollInTime(rating: number, roll: Roller): Promise<Message> {
  const rolled = await roll("1d10");
  return message(rolled <= rating ? "Party.inTime" : "Party.tooLate", { rolled, rating });
}
