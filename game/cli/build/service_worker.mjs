// Bundles the service worker as a classic script, which every browser takes. Prints the files that went in.
import { bundle, inputs } from "./bundler.mjs";

const { output, constants } = JSON.parse(process.argv[2]);
bundle(constants, { entryPoints: ["static/js/service-worker/main.js"], outfile: output, format: "iife" });
console.log(JSON.stringify([...inputs]));
