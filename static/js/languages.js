// The languages' files, for game/page/ui/languages.py. They stay on this side, since MicroPython needs few of their words.
const first = globalThis.firstLanguage;
const words = new Map(); // by code
const loads = new Map(); // by file, unless it failed

async function fetchFile(name) {
  return (await fetch(new URL(`${LANGUAGES_URL}${name}.json`, import.meta.url))).json();
}

/** `part` is "lobby" or "play". Never rejects. */
export function loadPart(code, part) {
  const name = `${code}.${part}`;
  if (code !== "en" && !loads.has(name)) {
    const early = part === "lobby" && first.fetches?.[code];
    if (early) first.fetches = null;
    const load = (early || fetchFile(name)).then(
      (file) => Boolean(words.set(code, Object.assign(words.get(code) ?? {}, file.words))),
      () => !loads.delete(name),
    );
    loads.set(name, load);
  }
  return loads.get(name) ?? Promise.resolve(true);
}

export function load(code, isWhole, onDone) {
  const parts = isWhole ? ["lobby", "play"] : ["lobby"];
  Promise.all(parts.map((part) => loadPart(code, part))).then((outcomes) => onDone(!outcomes.includes(false)));
}

export const { show } = first;
export const current = () => first.code;
export const follow = (onChange) => addEventListener("languagechange", () => onChange(first.wanted()));
export const isPicked = () => Boolean(first.isPicked);
export const has = (code) => code === "en" || words.has(code);
export const word = (code, key) => words.get(code)?.[key] ?? "";
export const ownNames = () => JSON.stringify(LANGUAGE_NAMES);

export const upper = (text, code) => text.toLocaleUpperCase(code);

export function name(code, inLanguage) {
  try {
    return new Intl.DisplayNames(inLanguage, { type: "language" }).of(code);
  } catch {
    return code; // a host may say anything
  }
}

// Accents, Arabic vowel points and hamzas, and the nukta. Kana are made hiragana.
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u064b-\u0655]|\u0640|\u093c/g;
const LETTERS = { ı: "i", ł: "l", ß: "ss", œ: "oe", ة: "ه", ى: "ي", "’": " ", "'": " ", "-": " " };
export const fold = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(OPTIONAL_MARKS, "")
    .replace(/[ıłßœةى’'-]/g, (letter) => LETTERS[letter])
    .replace(/[\u30a1-\u30f6]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
