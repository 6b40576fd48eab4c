import { beforeEach, describe, expect, it } from 'vitest';
import { newBuild } from '../../plan/build';
import { practiceGame } from '../../testing/games';
import { openInStores } from '../../testing/planner';
import { currentDoc, edit, redo, undo, useDocument, withBuild } from './document';
import { slowEdit } from './routing';

const game = practiceGame();
const blank = newBuild(game.data.patch, { className: 'Monk', ascendancy: null });
const append = (letter: string) =>
  edit(`add ${letter}`, (build) => ({ ...build, name: build.name + letter }));
const slowlyAppend = (letter: string, meanwhile: (() => void)[] = []) =>
  slowEdit(`add ${letter}`, async (doc) => {
    meanwhile.shift()?.();
    return withBuild(doc, { ...doc.build, name: doc.build.name + letter });
  });
const name = () => currentDoc()?.build.name;

beforeEach(() => openInStores(game, blank));

describe('undo', () => {
  it('steps back and forth, and a new edit ends redo', () => {
    append('a');
    append('b');
    undo();
    undo();
    redo();
    expect(name()).toBe('a');
    append('c');
    redo();
    expect(name()).toBe('ac');
  });

  it('has no step for an edit that changes nothing', () => {
    edit('nothing', (build) => build);
    expect(useDocument.getState().past).toEqual([]);
  });

  it('does not reach into the build that was open before', () => {
    append('a');
    openInStores(game, { ...blank, name: 'Other' });
    undo();
    expect(name()).toBe('Other');
  });
});

describe('an edit that waits for the router', () => {
  it('keeps its place in line', async () => {
    await Promise.all([slowlyAppend('a'), slowlyAppend('b')]);
    expect(name()).toBe('ab');
  });

  it('does not undo an edit made meanwhile', async () => {
    await slowlyAppend('a', [() => append('b')]);
    expect(name()).toBe('ba');
  });

  it('is dropped when another build opens meanwhile', async () => {
    await slowlyAppend('a', [() => openInStores(game, { ...blank, name: 'Other' })]);
    expect(name()).toBe('Other');
  });
});
