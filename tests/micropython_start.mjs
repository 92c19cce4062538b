import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

/** The build that pages use, with the heap that they start with and the checkout's modules. */
export async function startMicroPython(stdout) {
  const micropython = await loadMicroPython({ stdout, url: process.env.PAGE_WASM });
  const modules = JSON.parse(readFileSync(process.env.PAGE_MODULES));
  for (const name of readdirSync("tests", { recursive: true }).filter((path) => path.endsWith(".py")))
    modules[`tests/${name}`] = readFileSync(`tests/${name}`);
  for (const [path, source] of Object.entries(modules)) {
    micropython.FS.mkdirTree(dirname(`/${path}`));
    micropython.FS.writeFile(`/${path}`, source);
  }
  return micropython;
}
