// Reads a file that the user picked.

const MIB = 1 << 20;

export function sizeText(bytes: number): string {
  return bytes < MIB ? `${Math.ceil(bytes / 1024)} KiB` : `${Number((bytes / MIB).toFixed(1))} MiB`;
}

export async function readBytes(file: File, mostMiB: number): Promise<ArrayBuffer> {
  if (file.size === 0) throw new Error("it is empty");
  if (file.size > mostMiB * MIB) {
    throw new Error(`it has ${sizeText(file.size)}, and such a file may have ${mostMiB} MiB`);
  }
  return file.arrayBuffer();
}

/** Records come in UTF-8, UTF-16 or Latin-1. */
export function decodeText(buffer: ArrayBuffer): string {
  const [first, second] = new Uint8Array(buffer);
  let encoding = "utf-8";
  if ((first === 0xff && second === 0xfe) || second === 0) encoding = "utf-16le";
  else if ((first === 0xfe && second === 0xff) || first === 0) encoding = "utf-16be";
  let text = new TextDecoder(encoding).decode(buffer);
  // A file that is cut off may end within a character.
  if (encoding === "utf-8" && text.slice(0, -1).includes("\ufffd")) {
    text = new TextDecoder("latin1").decode(buffer);
  }
  if (text.includes("\0")) throw new Error("it is not text");
  return text;
}
