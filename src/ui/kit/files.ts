/** Long enough for the browser to have started reading it. */
const KEEP_URL_MS = 60_000;

export function download(fileName: string, content: string | Uint8Array | Blob): void {
  const url = URL.createObjectURL(new Blob([content instanceof Uint8Array ? content.slice() : content]));
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
}

/** Resolves to no files if the player cancels. */
export function chooseFiles(options: { accept?: string; multiple?: boolean } = {}): Promise<File[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}
