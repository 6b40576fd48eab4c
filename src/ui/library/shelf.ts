/** Saved builds as text, one storage key each, so that one bad entry or another tab harms no other. */

const PREFIX = 'poe2-planner:build:';

/** What storage refused. It lasts until the page closes, and is listed and backed up like the rest. */
const unsaved = new Map<string, string>();

export type StorageProblem = 'full' | 'blocked';

function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

export const isShelfKey = (key: string | null): boolean => key === null || key.startsWith(PREFIX);

export function shelfIds(): string[] {
  const keys = orElse(() => Object.keys(localStorage), []).filter(isShelfKey);
  return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

export const readShelf = (id: string): string | null =>
  unsaved.get(id) ?? orElse(() => localStorage.getItem(PREFIX + id), null);

export function writeShelf(id: string, text: string): StorageProblem | null {
  try {
    localStorage.setItem(PREFIX + id, text);
    unsaved.delete(id);
    return null;
  } catch (error) {
    unsaved.set(id, text);
    return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

export function removeFromShelf(id: string): void {
  unsaved.delete(id);
  orElse(() => localStorage.removeItem(PREFIX + id), undefined);
}

export const unsavedEntries = (): [id: string, text: string][] => [...unsaved];
