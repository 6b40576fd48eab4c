import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readIdList, writeIdList } from './id-list';

it('gives back any list in its order, and the bytes that follow it', () => {
  const property = fc.property(fc.array(fc.nat(), { size: 'large' }), fc.uint8Array(), (ids, rest) => {
    expect(readIdList(Uint8Array.of(...writeIdList(ids), ...rest))).toEqual({ ids, rest });
  });
  fc.assert(property, { seed: 1 });
});
