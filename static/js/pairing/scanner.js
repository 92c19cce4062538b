// <qr-scanner data-facing="environment"> holds the camera for as long as it is on the page.
import decodeQR from "qr/decode.js";

const LOOK_EVERY_MS = 120;
const REPEAT_AFTER_MS = 2_000;

let onCamera;
let onScanned;

export function watch(...listeners) {
  [onCamera, onScanned] = listeners;
}

class Scanner extends HTMLElement {
  #stream;
  #timer;
  #last = { text: "", at: 0 };

  async connectedCallback() {
    const wanted = { facingMode: this.dataset.facing, width: { ideal: 1280 }, height: { ideal: 720 } };
    try {
      this.#stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
    } catch ({ name }) {
      if (this.isConnected) onCamera(name === "NotAllowedError" ? "refused" : "missing");
      return;
    }
    if (!this.isConnected) return this.disconnectedCallback();
    const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, autoplay: true });
    const [track] = this.#stream.getVideoTracks();
    video.srcObject = this.#stream;
    video.ariaHidden = "true";
    video.classList.toggle("mirrored", track.getSettings().facingMode !== "environment");
    track.onended = () => onCamera("missing");
    this.replaceChildren(video);
    this.#look(video, document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
    onCamera("on");
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
  }

  #look(video, context) {
    this.#timer = setTimeout(() => this.#look(video, context), LOOK_EVERY_MS);
    const { videoWidth: width, videoHeight: height } = video;
    if (!width) return;
    Object.assign(context.canvas, { width, height });
    context.drawImage(video, 0, 0);
    let text;
    try {
      text = decodeQR(context.getImageData(0, 0, width, height), { effort: Infinity, timeLimit: 50 });
    } catch {
      return; // no code in this frame
    }
    if (text === this.#last.text && Date.now() - this.#last.at < REPEAT_AFTER_MS) return;
    this.#last = { text, at: Date.now() };
    onScanned(text);
  }
}

customElements.define("qr-scanner", Scanner);
