// Runs precompile.py inside Pyodide, since only Pyodide's own Python writes bytecode that it can load.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { root, modules, output } = JSON.parse(process.argv[2]);
// Node would print the whole of Pyodide's one-line source above the error.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
// Tracebacks keep their line numbers without the columns, which are a fifth of the bytecode.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", root);
pyodide.mountNodeFS("/output", output);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
pyodide.globals.get("precompile")(pyodide.toPy(modules));
