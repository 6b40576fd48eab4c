import { foreground } from '../engine/engine';
import { savedIdInHistory } from './address';
import { currentDoc, showDoc } from './document';
import { routeDrawn } from './first-picture';
import { openInWorker, showFailure } from './opening';
import { closeDialog } from './view';
import { reportError, showingProgress } from './work';

/** Any `name=` is tried as a link, so that a misspelt one is explained instead of ignored. */
export const addressHasLink = (): boolean => /^#.*(=|%3D)/i.test(location.hash);

async function openAddress(): Promise<void> {
  closeDialog();
  const savedId = savedIdInHistory();
  if (addressHasLink()) {
    const failure = await openInWorker(location.href);
    if (failure) showFailure(failure);
    return;
  }
  foreground.cancel();
  if (savedId) {
    const { openSaved } = await showingProgress('Opening your build', () => import('../library/open-saved'));
    openSaved(savedId);
  } else showDoc(null);
  if (!currentDoc()) routeDrawn();
}

/** Shows what the address names, now and whenever it changes: a link, a saved build, or nothing. */
export function followAddress(): void {
  const follow = () => void openAddress().catch(reportError);
  addEventListener('popstate', follow);
  follow();
}
