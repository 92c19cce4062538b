// Prints what the host's word filter takes from its two libraries, as JSON. The host is Python, and cannot call them.
import listed from "naughty-words";
import { englishDataset, resolveConfusablesTransformer, resolveLeetSpeakTransformer, SyntaxKind } from "obscenity";

const LAST_LETTER = 0x1ffff;
// What may stand for a vowel. Any letter would also make surnames, and the host reads stars itself.
const WILDCARD = "[auvx]";

function source(node) {
  if (node.kind === SyntaxKind.Optional) return `(?:${source(node.childNode)})?`;
  return node.kind === SyntaxKind.Wildcard ? WILDCARD : String.fromCodePoint(...node.chars);
}

// The characters from `first` to `last` that a transformer reads as a Latin letter.
function readings({ transform }, first, last) {
  const codes = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const pairs = codes.map((code) => [code, transform(code)]).filter(([code, read]) => read !== code);
  const texts = pairs.map((pair) => pair.map((code) => String.fromCodePoint(code)));
  return Object.fromEntries(texts.filter(([, read]) => /[a-z]/i.test(read)));
}

const { blacklistedTerms, whitelistedTerms } = englishDataset.build();
const patterns = blacklistedTerms.map(
  ({ pattern }) =>
    (pattern.requireWordBoundaryAtStart ? "^" : "") +
    pattern.nodes.map(source).join("") +
    (pattern.requireWordBoundaryAtEnd ? "$" : ""),
);
console.log(
  JSON.stringify({
    patterns,
    allowed: whitelistedTerms,
    listed: listed.en,
    digits: readings(resolveLeetSpeakTransformer(), 0x21, 0x7e),
    lookalikes: readings(resolveConfusablesTransformer(), 0x80, LAST_LETTER),
  }),
);
