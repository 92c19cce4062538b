// Bundles the JavaScript and the CSS. Prints what index.html must inline or preload.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { bundle, inputs } from "./bundler.mjs";

const { output, constants } = JSON.parse(process.argv[2]);
const FIRST_STYLES = ["base.css", "controls.css", "lobby.css"];
const inline = (options) => bundle(constants, { write: false, ...options }).outputFiles[0].text.trim();
const styles = (names) => ({
  stdin: { contents: names.map((name) => `@import "./${name}";`).join(""), resolveDir: "static/css", loader: "css" },
});

const { metafile } = bundle(constants, {
  entryPoints: ["static/js/boot.js"],
  outdir: output,
  splitting: true,
  external: [constants.PYSCRIPT_URL],
});
bundle(constants, { entryPoints: ["static/js/host/worker.js"], outdir: output });
const laterStyles = readdirSync("static/css").filter((name) => !FIRST_STYLES.includes(name));
bundle(constants, { ...styles(laterStyles), outfile: `${output}/play.css` });

const boot = Object.values(metafile.outputs).find(({ entryPoint }) => entryPoint === "static/js/boot.js");
console.log(
  JSON.stringify({
    styles: inline(styles(FIRST_STYLES)),
    first_script: inline({ entryPoints: ["static/js/first.js"], format: "iife" }),
    first_language: inline({ entryPoints: ["static/js/first-language.js"], format: "iife", target: "es5" }),
    early_fetches: inline({ entryPoints: ["static/js/early-fetches.js"], format: "iife" }),
    browser_check: inline({ entryPoints: ["static/js/browser-check.js"], format: "iife", target: "es5" }),
    boot_chunks: boot.imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => basename(path)),
    inputs: [...inputs],
  }),
);
