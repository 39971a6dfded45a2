import { cpus } from "node:os";
import { browserFigures } from "./browser.ts";
import { commandFigures } from "./command.ts";
import { startUpSize } from "./start-up.ts";

const figures = [startUpSize(), ...commandFigures(), ...(await browserFigures())];

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model ?? "CPU"}.`);
console.table(
  figures.map(({ what, measured, goal }) => ({
    what,
    measured: Number(measured.toPrecision(3)),
    ...(goal !== undefined && { goal, met: measured <= goal }),
  })),
);
