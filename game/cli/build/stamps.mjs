// Turns Iconify icons, given as {stamp: [icons.json, icon]}, into one path each on a stamp's 24-unit square.
import { readFileSync } from "node:fs";
import svgpath from "svgpath";

const UNITS = 24;
// These sets draw nearer to the edge than Material Design Icons.
const MARGIN = 0.5;
// A second decimal would add a third to the download. This one is within a pixel at a stamp's first size.
const DECIMALS = 1;

const wanted = Object.entries(JSON.parse(process.argv[2]));
const files = new Set(wanted.map(([, [file]]) => file));
const sets = new Map([...files].map((file) => [file, JSON.parse(readFileSync(file, "utf8"))]));

function outline(file, icon) {
  const { icons, width } = sets.get(file);
  // What is defined apart only clips the icon to its square.
  const body = icons[icon].body.replace(/<defs>.*<\/defs>/, "");
  if (/<(?!\/|g\b|path\b)|stroke|transform/.test(body)) throw new Error(`${icon} is more than filled paths`);
  const fitted = [...body.matchAll(/ d="([^"]+)"/g)].map(([, data]) => {
    // Rounding can swing an arc wide, but barely moves a curve.
    const path = svgpath(data)
      .unarc()
      .scale((UNITS - 2 * MARGIN) / width)
      .translate(MARGIN, MARGIN);
    return svgpath(path.abs().round(DECIMALS).toString()).rel().round(DECIMALS).toString();
  });
  // No zero before a point, and no space where a second point shows that a new number has begun.
  return fitted
    .join("")
    .replace(/(?<!\d)0\./g, ".")
    .replace(/(\.\d+) (?=\.)/g, "$1");
}

console.log(JSON.stringify(Object.fromEntries(wanted.map(([name, source]) => [name, outline(...source)]))));
