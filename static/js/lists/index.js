/** Hands over the file in an input as JSON, which carries any character safely. Its text is null if it was not read. */
export function readChosenFile(inputId, mostBytes, onRead) {
  const input = document.getElementById(inputId);
  const file = input?.files[0];
  if (!file) return;
  input.value = ""; // so that the same file can be chosen again once it is mended
  const reader = new FileReader();
  reader.onloadend = () => onRead(JSON.stringify({ name: file.name, size: file.size, text: reader.result }));
  if (file.size > mostBytes) reader.onloadend();
  else reader.readAsText(file);
}
