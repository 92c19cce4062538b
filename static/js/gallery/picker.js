// A file that the player picks, as text in pieces.
const PIECE_BYTES = 64 * 1024;

// Kept for as long as the page lives: Safari says nothing of a choice made in an input that has been collected.
const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".html,.htm,text/html" });
let unread = new Uint8Array();
let decoder = new TextDecoder();

export function pickFile(mostBytes, onPicked) {
  picker.value = "";
  picker.onchange = () => {
    const [file] = picker.files;
    if (!file) return;
    if (file.size > mostBytes) return onPicked("large");
    onPicked("chosen");
    file.arrayBuffer().then(
      (buffer) => {
        [unread, decoder] = [new Uint8Array(buffer), new TextDecoder()];
        onPicked("read");
      },
      () => onPicked("unreadable"),
    );
  };
  picker.click();
}

export function nextPiece() {
  const piece = unread.subarray(0, PIECE_BYTES);
  unread = unread.subarray(PIECE_BYTES);
  return decoder.decode(piece, { stream: true });
}

export function dropFile() {
  unread = new Uint8Array();
}
