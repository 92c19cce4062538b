// Inlined in the head of index.html, on its own and in ES5, so that even "This browser is too old" is translated.
// It picks the language, and words the first screens until Python can. FIRST_WORDS has each language's direction and
// then the same few messages. Those of the screens that are rarely seen come with its first file.
var KEY = `${STORAGE_PREFIX}language`;
var languages = FIRST_WORDS;
var codes = Object.keys(languages);
var root = document.documentElement;
var rarer = {};
var state = {};
state.show = show;
state.reword = reword;
state.wanted = wanted;
window.firstLanguage = state;

function wanted() {
  var tags = [].concat(navigator.languages || navigator.language);
  try {
    tags.unshift(JSON.parse(localStorage.getItem(KEY)));
  } catch (_blocked) {}
  return tags.map(nearest).filter(Boolean)[0] || "en";
}

// Portuguese of any country is nearer to Brazil's than to English.
function nearest(tag) {
  var base = String(tag).toLowerCase().split("-")[0];
  return languages[tag] ? tag : codes.filter((code) => code.split("-")[0] === base)[0];
}

function show(code) {
  state.code = code;
  root.lang = code;
  root.dir = languages[code][0];
}

function translate(node) {
  var english = node.english || node.nodeValue;
  var place = languages.en.indexOf(english, 1);
  node.english = english;
  node.nodeValue = place > 0 ? languages[state.code][place] : rarer[state.code]?.[english] || english;
}

function visit(node) {
  if (node.nodeType === 3) translate(node);
  if (node.name === "language") node.value = state.code;
  [].forEach.call(node.attributes || [], (attribute) => {
    if (/^(placeholder|aria-label)$/.test(attribute.name)) translate(attribute);
  });
  [].forEach.call(node.childNodes, visit);
}

function reword() {
  var page = document.getElementById("page");
  if (page && root.getAttribute("data-python") !== "ready") visit(page);
}

function begin(code) {
  show(code);
  reword();
  if (code === "en" || !window.fetch) return;
  state.fetches = {};
  state.fetches[code] = fetch(`${LANGUAGES_FOLDER}${code}.lobby.json`).then((response) => response.json());
  state.fetches[code].then((file) => {
    rarer[code] = file.first;
    reword();
  }, reword);
}

begin(wanted());
addEventListener("input", (event) => {
  if (event.target.name !== "language" || root.getAttribute("data-python") === "ready") return;
  state.isPicked = true;
  begin(event.target.value);
});
