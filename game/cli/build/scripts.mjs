// Bundles the JavaScript and the CSS. Prints what index.html must inline or preload.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";

const { output, constants } = JSON.parse(process.argv[2]);
const FIRST_STYLES = ["base.css", "controls.css", "lobby.css"];
const shared = {
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome100", "firefox114", "safari16.4"],
  legalComments: "none",
  define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
};
const inline = (options) => buildSync({ ...shared, write: false, ...options }).outputFiles[0].text.trim();
const styles = (names) => ({
  stdin: { contents: names.map((name) => `@import "./${name}";`).join(""), resolveDir: "static/css", loader: "css" },
  external: ["*.woff2"],
});

const { metafile } = buildSync({
  ...shared,
  entryPoints: ["static/js/boot.js"],
  outdir: output,
  splitting: true,
  external: [constants.PYSCRIPT_URL],
  metafile: true,
});
buildSync({ ...shared, entryPoints: ["static/js/host/worker.js"], outdir: output });
const laterStyles = readdirSync("static/css").filter((name) => !FIRST_STYLES.includes(name));
buildSync({ ...shared, ...styles(laterStyles), outfile: `${output}/play.css` });

const boot = Object.values(metafile.outputs).find(({ entryPoint }) => entryPoint === "static/js/boot.js");
const packages = Object.keys(metafile.inputs).map((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1]);
console.log(
  JSON.stringify({
    styles: inline(styles(FIRST_STYLES)),
    first_script: inline({ entryPoints: ["static/js/first.js"], format: "iife" }),
    boot_chunks: boot.imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => basename(path)),
    packages: [...new Set(packages.filter(Boolean))],
  }),
);
