import type { Reader } from "../reader.ts";
import { acksReader } from "./acks/index.ts";
import { arsReader } from "./ars/index.ts";
import { basicFantasyReader } from "./basic-fantasy/index.ts";
import { dolmenwoodReader } from "./dolmenwood/index.ts";
import { fantasticDepthsReader } from "./fantastic-depths/index.ts";
import { hyp3eReader } from "./hyp3e/index.ts";
import { oldHyperboreaReader } from "./hyp3e/old-fork.ts";
import { oseReader } from "./ose/index.ts";
import { swordsWizardryReader } from "./swords-wizardry/index.ts";

/** One reader for each game system. `gameOf` tells them apart, so their order doesn't matter. */
export const FOUNDRY_READERS: readonly Reader[] = [
  oseReader,
  acksReader,
  arsReader,
  basicFantasyReader,
  dolmenwoodReader,
  fantasticDepthsReader,
  hyp3eReader,
  oldHyperboreaReader,
  swordsWizardryReader,
];
