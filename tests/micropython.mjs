// Runs the Python on standard input in the MicroPython build that pages use, with the checkout's modules.
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const micropython = await loadMicroPython({ stdout: console.log });
for (const [folder, target] of [
  ["game", "/game"],
  ["tests", "/tests"],
  ["static/python", ""],
]) {
  for (const name of readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".py"))) {
    micropython.FS.mkdirTree(dirname(`${target}/${name}`));
    micropython.FS.writeFile(`${target}/${name}`, readFileSync(`${folder}/${name}`));
  }
}
try {
  micropython.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
