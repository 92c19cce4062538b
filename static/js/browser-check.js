// Inlined in index.html, on its own and in ES5, so that it runs in a browser which can parse nothing else of ours.
// DecompressionStream came with Safari 16.4, :has() with Firefox 121, and color-mix() with Chrome 111.
var isNewEnough =
  "DecompressionStream" in window &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "color-mix(in srgb, red, red)");
var lack = isNewEnough ? !window.WebAssembly && "no-webassembly" : "too-old";
if (lack) {
  document.documentElement.setAttribute("data-python", "failed");
  document.getElementById("page").innerHTML = document.getElementById(lack).innerHTML;
  firstLanguage.reword();
}
