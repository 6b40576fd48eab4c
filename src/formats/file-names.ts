/** File systems allow 255 bytes, and a name may be two stems and an ending. */
const LONGEST_STEM_BYTES = 100;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?= *(?:\.|$))/i;

/** A title as part of a file name that is safe on every system, and inside a zip. */
export function fileStem(title: string): string {
  const plain = title.replace(/[\p{C}<>:"/\\|?*\s]+/gu, ' ').replace(/^[ .-]+/, '');
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(LONGEST_STEM_BYTES));
  const stem = plain.slice(0, read).replace(/[ .]+$/, '');
  return stem.replace(WINDOWS_DEVICE, '$&_') || 'build';
}
