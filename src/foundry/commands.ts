import type { CommandTable } from "./writer/queue.ts";

/** Every change that reads an actor's figure and writes it back, by the name that `perform` takes. */
export const COMMANDS = {
  post: async () => (await import("./chat/commands.ts")).post,
  settle: async () => (await import("./chat/commands.ts")).settle,
  edit: async () => (await import("./chat/commands.ts")).edit,
  adjust: async () => (await import("./actions/commands.ts")).adjust,
  count: async () => (await import("./actions/commands.ts")).count,
  rest: async () => (await import("./actions/commands.ts")).rest,
  loseSlots: async () => (await import("./actions/commands.ts")).loseSlots,
  endEffect: async () => (await import("./actions/commands.ts")).endEffect,
  markVitality: async () => (await import("./actions/commands.ts")).markVitality,
  toggleLamp: async () => (await import("./time/commands.ts")).toggleLamp,
  passTime: async () => (await import("./time/commands.ts")).passTime,
  runDown: async () => (await import("./time/commands.ts")).runDown,
  passTurns: async () => (await import("./combat/commands.ts")).passTurns,
  buy: async () => (await import("./money/commands.ts")).buy,
  give: async () => (await import("./money/commands.ts")).give,
  share: async () => (await import("./money/payout.ts")).share,
  unshare: async () => (await import("./money/payout.ts")).unshare,
  changeLevel: async () => (await import("./characters/commands.ts")).changeLevel,
  undoLevel: async () => (await import("./characters/commands.ts")).undoLevel,
  buySkill: async () => (await import("./characters/commands.ts")).buySkill,
  reward: async () => (await import("./characters/commands.ts")).reward,
  takeBackReward: async () => (await import("./characters/commands.ts")).takeBackReward,
  importAgain: async () => (await import("./importing/commands.ts")).importAgain,
  undoImport: async () => (await import("./importing/commands.ts")).undoImport,
} satisfies CommandTable;
