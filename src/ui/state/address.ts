/** The browser's history entry remembers which saved build it shows, so that a reload or Back finds it. */

const withoutHash = (): string => location.pathname + location.search;

export function savedIdInHistory(): string | undefined {
  const state: unknown = history.state;
  const id = typeof state === 'object' && state !== null && 'saved' in state ? state.saved : undefined;
  return typeof id === 'string' ? id : undefined;
}

/** The link goes from the address bar, since it no longer describes the build. */
export function rememberSavedId(id: string): void {
  if (savedIdInHistory() !== id) history.replaceState({ saved: id }, '', withoutHash());
}

/** So that Back returns to the build that was open. */
export const startHistoryEntry = (): void => history.pushState(null, '', withoutHash());
