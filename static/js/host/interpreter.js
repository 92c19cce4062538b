// Starts Pyodide from files that are being downloaded elsewhere, and fails aloud where it would only log and wait.
import { inflate } from "../bundles.js";

/** The files are sound, and this browser cannot run them. */
export class CannotRun extends Error {}

/** Takes what files.js gives. */
export async function startInterpreter(files) {
  keepIpadsOffWasmGc();
  const wasm = files["pyodide.asm.wasm"];
  const firstAnswer = wasm.firstAnswer();
  const [{ loadPyodide }, runtime] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(async (name) => importBlob(await files[name].whole)),
  );

  const [plainFetch, plainInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  const library = async () => new Response(await inflate((await files["python_stdlib.bin"].whole).stream()));
  globalThis.fetch = async (url) => (String(url).endsWith(".wasm") ? firstAnswer : library());
  try {
    return await new Promise((resolve, reject) => {
      // The server's own answer is compiled as it comes, and has the browser's cache of compiled code.
      WebAssembly.instantiateStreaming = (answer, imports) =>
        plainInstantiate(answer, imports)
          .catch(async () => WebAssembly.instantiate(await (await wasm.whole).arrayBuffer(), imports))
          .catch((error) => new Promise(() => reject(error)));
      loadPyodide({
        indexURL: new URL(PYODIDE_URL, location).href,
        lockFileContents: { info: PYODIDE_INFO, packages: {} },
        createPyodideModule: runtime.default,
      }).then(resolve, reject);
    });
  } catch (error) {
    throw new CannotRun(String(error));
  } finally {
    [globalThis.fetch, WebAssembly.instantiateStreaming] = [plainFetch, plainInstantiate];
  }
}

// From a copy, since import() cannot be asked again for a file that broke off.
function importBlob(blob) {
  const url = URL.createObjectURL(new Blob([blob], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

// WebAssembly GC crashes iOS 18, so Pyodide avoids it there. It tells an iPad from a Mac by its touch points, which
// no worker is told. So Safari on a Mac goes without it too.
function keepIpadsOffWasmGc() {
  if (!/Chrome\/|Firefox\//.test(navigator.userAgent)) navigator.maxTouchPoints = 5;
}
