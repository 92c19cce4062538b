// Inlined in index.html, so that the first screen is right, and takes input, before anything else has arrived.
const stored = (key) => {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_PREFIX + key));
  } catch {
    return null;
  }
};
const root = document.documentElement;
const page = document.getElementById("page");
function show(template) {
  page.replaceChildren(document.getElementById(template).content.cloneNode(true));
  firstLanguage.reword();
}

// Only a head start: game/page/net/invites.py has the last word on what an invite says.
const invite = location.hash || (history.state?.fragment ?? history.state ?? "");
const [, code, options] = /^#([0-9A-Z]{8})(?![0-9A-Za-z])([^?#]*)/.exec(invite) ?? [];
const has = (option) => RegExp(`(&|&amp;|%26)${option}(?![0-9A-Za-z])`).test(options);
if (code) show(stored(`room:${code}`)?.inside || has("tv") ? "returning" : "joining");
else firstLanguage.reword();
const isHidden = code && (has("hide") || stored("hides_invite") || stored(`room:${code}`)?.hides_invite);
if (isHidden && location.hash) history.replaceState(invite, "", location.href.split("#")[0]);
// An invite that names servers of its own is not dialled until Python has checked them.
globalThis.codeToDial = has("net") ? null : code;
const name = page.querySelector("[name=name]");
if (name) name.defaultValue = stored("name") ?? "";

// The last thing that the player asked for is done once Python is up.
addEventListener("submit", (event) => {
  event.preventDefault();
  if (root.dataset.python) return;
  event.target.classList.add("pending");
  globalThis.replayEarlyInput = () => event.target.requestSubmit();
});
addEventListener("click", (event) => {
  const button = event.target.closest("[data-do]");
  if (button && !root.dataset.python) globalThis.replayEarlyInput = () => button.click();
});

globalThis.failToStart = (cause) => {
  if (root.dataset.python) return;
  root.dataset.python = "failed";
  show(cause === "config" ? "misconfigured" : "failed");
  page.querySelector("button").onclick = () => location.reload();
};
// Browser extensions throw errors too, so only those of the site's own files count.
function failIfOurs(where) {
  if (!String(where).includes("/assets/")) return;
  if (root.dataset.python === "ready") setTimeout(() => glue.page.fault());
  else failToStart();
}
addEventListener("error", (event) => failIfOurs(event.filename ?? event.target.src), true);
addEventListener("unhandledrejection", ({ reason }) => failIfOurs(`${reason?.message} ${reason?.stack}`));
