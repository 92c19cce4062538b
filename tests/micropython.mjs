// Runs a JSON list of Python sources, from standard input, in the MicroPython build that pages use, with the checkout's modules.
import { readFileSync } from "node:fs";
import { startMicroPython } from "./micropython_start.mjs";

const micropython = await startMicroPython(console.log);
try {
  for (const source of JSON.parse(readFileSync(0, "utf8"))) micropython.runPython(source);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
