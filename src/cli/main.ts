#!/usr/bin/env node
import { run } from "./run.ts";

// EPIPE only means that the program reading our output, such as `head`, stopped early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = await run(process.argv.slice(2));
