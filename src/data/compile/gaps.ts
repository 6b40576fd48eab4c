import { z } from 'zod';
import { atRoll } from '../../build/rolls';
import type { Game } from '../../game/game';
import { nameKey } from '../../game/names';
import { outrunsRules, rulesOf } from '../../game/patch-rules';
import { count, listOf, quoted, someOf } from '../../game/words';
import { readerOf, skillGrantedBy, type LineReader } from '../../modifiers/reader';
import { QUEST_FILE, questRewards, treeExport } from './tree-export';
import type { Upstream } from './upstream';

/** What the compiler met and did not understand. */
export interface Gaps {
  readonly notes: readonly string[];
  /** The tree gives skills that the tables have not heard of. */
  readonly tablesLag: boolean;
}

/** Fields that upstream is known to write, and that say nothing the planner needs. */
const IGNORED_NODE_FIELDS = `orbit orbitIndex in out edges keystonesInRadius recipe flavourText grantedSkill
  grantedStrength grantedDexterity grantedIntelligence isMultipleChoiceOption passivePointsGranted`.split(
  /\s+/,
);
const IGNORED_QUEST_FIELDS = ['Act', 'useConfig'];

const MOST_NAMED = 5;

const anyFields = z.record(z.string(), z.unknown());

function unknownFields(rows: readonly object[], known: readonly string[], noun: string): string[] {
  const amounts = new Map<string, number>();
  for (const field of rows.flatMap(Object.keys)) {
    if (!known.includes(field)) amounts.set(field, (amounts.get(field) ?? 0) + 1);
  }
  const fields = [...amounts].map(([field, amount]) => `${quoted(field)} (${count(amount, noun)})`);
  return fields.length > 0 ? [`New fields on ${noun}s are ignored: ${someOf(fields)}.`] : [];
}

/** Each distinct line of the lists, and whether it is read. */
function readingsOf(lists: readonly (readonly string[])[], reader: LineReader): Map<string, boolean> {
  const lines = lists.flatMap((list) => reader.readAll(list.flatMap((text) => text.split('\n'))));
  return new Map(lines.map(({ text, modifiers }) => [text, modifiers !== undefined]));
}

function unreadLines({ data, catalogue }: Game, reader: LineReader): string {
  const shares = Object.entries({
    passives: data.nodes.map(({ stats }) => stats),
    uniques: catalogue.uniques.map(({ mods }) => mods.map((line) => atRoll(line, 0.5))),
  }).map(([where, lists]) => {
    const readings = [...readingsOf(lists, reader).values()];
    const unread = readings.filter((isRead) => !isRead).length;
    return `${((100 * unread) / (readings.length || 1)).toFixed(1)}% on ${where} (${unread} of ${readings.length})`;
  });
  return `Lines that the character sheet cannot read: ${listOf(shares)}.`;
}

function unreadQuests({ catalogue }: Game, reader: LineReader): string[] {
  const unread = catalogue.sheet.quests.flatMap(({ name, rewards }) => {
    const [line] = [...readingsOf(rewards, reader)].find(([, isRead]) => !isRead) ?? [];
    if (rewards.length === 0) return `${name} (no reward)`;
    return line === undefined ? [] : `${name} (${quoted(line)})`;
  });
  return unread.length > 0 ? [`Quest rewards that are not counted: ${someOf(unread, MOST_NAMED)}.`] : [];
}

function skillsMissing({ data, catalogue }: Game): string[] {
  const known = [...catalogue.gems, ...Object.values(catalogue.sheet.skills.effects)].map(({ name }) =>
    nameKey(name),
  );
  const granted = data.nodes.flatMap(({ stats }) =>
    stats.flatMap((stat) => skillGrantedBy(stat)?.name ?? []),
  );
  return [...new Set(granted)].filter((name) => !known.includes(nameKey(name)));
}

/** `tree` is the export as it was read. Both it and the quests have passed their shapes. */
export function gapsIn(tree: unknown, { readTable }: Upstream, game: Game): Gaps {
  const { data, catalogue } = game;
  const nodes = Object.values(z.object({ nodes: z.record(z.string(), anyFields) }).parse(tree).nodes);
  const quests = z.array(anyFields).parse(readTable(QUEST_FILE));
  const reader = readerOf(catalogue.sheet.lines);
  const missing = skillsMissing(game);
  const notes = [
    outrunsRules(data)
      ? `Patch ${data.patch} is newer than the planner's rules, which are for ${rulesOf(data).release}. Weapon sets, slots, trials and figures may differ in the game.`
      : [],
    unknownFields(
      nodes,
      [...Object.keys(treeExport.shape.nodes.valueType.shape), ...IGNORED_NODE_FIELDS],
      'passive',
    ),
    unknownFields(quests, [...Object.keys(questRewards.element.shape), ...IGNORED_QUEST_FIELDS], 'quest'),
    unreadQuests(game, reader),
    missing.length > 0
      ? `The tables lag behind the tree: they lack ${count(missing.length, 'skill')} that its passives grant (${someOf(missing, MOST_NAMED)}). Gems, items and quests may be an older patch's.`
      : [],
    unreadLines(game, reader),
  ].flat();
  return { notes, tablesLag: missing.length > 0 };
}
