// esbuild, set up for the browsers that the game supports.
import { buildSync } from "esbuild";

/** Every file that has gone into a bundle. */
export const inputs = new Set();

export function bundle(constants, options) {
  const result = buildSync({
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: ["chrome100", "firefox114", "safari16.4"],
    legalComments: "none",
    loader: { ".svg": "dataurl" },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    ...options,
  });
  for (const path of Object.keys(result.metafile.inputs)) inputs.add(path);
  return result;
}
