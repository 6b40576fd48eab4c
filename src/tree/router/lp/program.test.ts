import { describe, expect, it } from 'vitest';
import { Work } from '../work';
import { LinearProgram } from './program';

const work = new Work(Infinity);

/** Covers the edges of a ring of five with its corners: 2.5 when each corner is taken by half. */
function ring(): LinearProgram {
  const each = (value: number) => new Float64Array(5).fill(value);
  const program = new LinearProgram({ costs: each(1), uppers: each(1), nudges: each(0) });
  const edges = [0, 1, 2, 3, 4].map((corner) => ({ columns: [corner, (corner + 1) % 5], atLeast: 1 }));
  program.add(edges, false, work);
  return program;
}

function minimumOf(program: LinearProgram): number {
  expect(program.solve(Infinity, work)).toBe(true);
  return program.bound;
}

describe('a linear program', () => {
  it('finds a fractional minimum', () => {
    const program = ring();
    expect(minimumOf(program)).toBeCloseTo(2.5);
    expect([...program.values.subarray(0, 5)]).toEqual(new Array(5).fill(expect.closeTo(0.5)));
  });

  it('follows a column that is closed and reopened', () => {
    const program = ring();
    minimumOf(program);
    program.close(0);
    expect(minimumOf(program)).toBeCloseTo(3);
    program.reopen(0);
    expect(minimumOf(program)).toBeCloseTo(2.5);
  });

  it('follows a row that is added and withdrawn, and gets the room back', () => {
    const program = ring();
    const { room } = program;
    const row = { columns: [0, 1, 2, 3, 4], atLeast: 4 };
    program.add([row], true, work);
    expect(minimumOf(program)).toBeCloseTo(4);
    program.withdraw(row);
    for (let round = 0; round < 3; round++) {
      expect(minimumOf(program)).toBeCloseTo(2.5);
      program.tidy(work);
    }
    expect(program.room).toBe(room);
    expect(minimumOf(program)).toBeCloseTo(2.5);
  });

  it('lifts its bound past any cutoff when nothing meets the rows', () => {
    const program = ring();
    program.close(0);
    program.close(1);
    expect(program.solve(Infinity, work)).toBe(false);
    expect(program.bound).toBeGreaterThan(1e6);
  });
});
