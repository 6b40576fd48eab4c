import { configure } from '@testing-library/react';

/** jsdom lays nothing out, and a picker wants its field visible and its options scrolled to. */
export function supportPickers(): void {
  HTMLElement.prototype.checkVisibility = () => true;
  HTMLElement.prototype.scrollIntoView = () => undefined;
  // Results follow the typing at low priority, which on a busy machine takes longer than the default wait.
  configure({ asyncUtilTimeout: 20_000 });
}
