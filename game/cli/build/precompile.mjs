// Runs precompile.py inside Pyodide, since only Pyodide's own Python writes bytecode that it can load.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { root, modules, output } = JSON.parse(process.argv[2]);
// Node would print the whole of Pyodide's one-line source above the error.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", root);
pyodide.mountNodeFS("/output", output);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
pyodide.globals.get("precompile")(pyodide.toPy(modules));
