// Gets the site's own files, and turns bytes into text and back.

const GZIP_MAGIC = 0x1f8b;

/** The build packs large files itself, since a host may not. Some hosts unpack them on the way. */
export async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  const bytes = await response.arrayBuffer();
  if (new DataView(bytes).getUint16(0) !== GZIP_MAGIC) return new Uint8Array(bytes);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

export function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
