import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { TreeData } from '../../src/game/tree-data';
import { readPlan } from '../../src/plan/read/read-plan';
import { readCharacter } from '../../src/plan/route/character';
import { draftStages } from '../../src/plan/route/stages';
import { sharedPath } from '../../src/testing/shared';
import { treeFor } from '../../src/tree/passive-tree';
import type { Case } from './generate';

const read = (...parts: string[]): string => readFileSync(sharedPath('routes', ...parts), 'utf8');

/** The reference plans, each with the minimum that integer programming found for its last capture. */
export function sharedPlans(data: TreeData): Case[] {
  const rows = read('optima.tsv')
    .split('\n')
    .map((row) => row.split('\t'));
  return readdirSync(sharedPath('routes/plans'))
    .sort()
    .map((file) => {
      const name = basename(file, '.json');
      const { plan } = readPlan(JSON.parse(read('plans', file)) as object);
      const tree = treeFor(data, readCharacter(data, plan).character);
      const stages = draftStages(tree, plan).drafts.map(({ stage }) => stage);
      return { name, tree, stages, minimum: Number(rows.find(([it]) => it === name)?.[1]) };
    });
}
