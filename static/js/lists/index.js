/** Hands over the file in an input as JSON, which carries any character safely. Its text is null if it was not read. */
export function readChosenFile(inputId, mostBytes, onRead) {
  const input = document.getElementById(inputId);
  const file = input?.files[0];
  if (!file) return;
  input.value = ""; // so that the same file can be chosen again once it is mended
  const reader = new FileReader();
  reader.onloadend = () => {
    // JSON at most doubles real text. A binary file can grow sixfold, which is more than the page's Python can hold.
    const text = JSON.stringify(reader.result).length <= 2 * mostBytes + 2 ? reader.result : null;
    onRead(JSON.stringify({ name: file.name, size: file.size, text }));
  };
  if (file.size > mostBytes) reader.onloadend();
  else reader.readAsText(file);
}
