const LONGEST_STEM = 60;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?= *(?:\.|$))/i;

/** A title as part of a file name that is safe on every system, and inside a zip. */
export function fileStem(title: string): string {
  const plain = title.replace(/[\p{C}<>:"/\\|?*\s]+/gu, ' ').replace(/^[ .-]+/, '');
  const stem = Array.from(plain)
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/[ .]+$/, '');
  return stem.replace(WINDOWS_DEVICE, '$&_') || 'build';
}
