import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

export function pack(marks) {
  return btoa(strFromU8(deflateSync(strToU8(marks)), true));
}

/** The marks, or "" if the picture is damaged or over a limit. */
export function unpack(packed, mostPacked, mostMarks) {
  if (packed.length > mostPacked) return "";
  try {
    // Given a buffer, fflate drops whatever does not fit.
    const bytes = inflateSync(strToU8(atob(packed), true), { out: new Uint8Array(mostMarks + 1) });
    return bytes.length > mostMarks ? "" : strFromU8(bytes);
  } catch {
    return "";
  }
}
