import type { Game } from '../../game/game';
import type { Level } from '../../game/points';
import type { TreeData } from '../../game/tree-data';
import { count, listOf, quoted, someOf } from '../../game/words';
import { EMPTY_CAPTURE, type Capture } from '../../plan/build';
import { finding, Refusal, type Finding } from '../../plan/findings/finding';
import type { Reading } from '../../plan/opened';
import { migrateBuild } from '../../plan/route/migrate';
import { treeFor, type Character } from '../../tree/passive-tree';
import { allocate, finishImport, isLevel, likelyLevel, splitTitle } from '../imported';
import { LeftOut } from '../left-out';
import { loadoutsOf, withoutColours, type Loadout } from './loadouts';
import { ItemList } from './read-gear';
import { readSkills } from './read-skills';
import { attributesIn, characterOf, listedIn, treeVersionFor, treeVersionOf } from './read-tree';
import { childOf, childrenOf, numberIn, parseXml, textIn, type XmlElement } from './xml';

function secondGameRoot(xml: string): XmlElement {
  const root = parseXml(xml);
  if (root.name === 'PathOfBuilding2') return root;
  if (root.name === 'PathOfBuilding') {
    throw new Refusal(
      'pob.first-game',
      'This is a Path of Building code for the first Path of Exile. The planner opens codes from Path of Building 2, for Path of Exile 2.',
    );
  }
  throw new Refusal(
    'pob.unreadable',
    `This XML is not a Path of Building build: its root is ${quoted(root.name)}.`,
  );
}

/** The active tree's class. If it has not ascended yet, the last tree that has gives the ascendancy. */
function mainCharacter(
  characters: readonly (Character | undefined)[],
  active: number,
  summary?: XmlElement,
): Character {
  const main = characters[active] ?? characters.find(Boolean);
  if (!main) {
    const name = textIn(summary, 'className');
    const fault = name ? `is for ${quoted(name)}, which is not a class in the game data` : 'names no class';
    throw new Refusal('import.no-class', `This Path of Building code ${fault}.`);
  }
  const ascended = characters.findLast((it) => it?.className === main.className && it.ascendancy);
  return main.ascendancy ? main : (ascended ?? main);
}

function characterLevel(summary: XmlElement | undefined): Level {
  const level = numberIn(summary, 'level') ?? 0;
  return isLevel(level) ? level : null;
}

function ignoredIn(root: XmlElement, spareItems: number, headings: ReadonlySet<string>): Finding[] {
  const config = childOf(root, 'Config');
  const settings = [config, ...childrenOf(config, 'ConfigSet')].flatMap((set) => childrenOf(set, 'Input'));
  const parts = [
    settings.length > 0 && count(settings.length, 'calculation setting'),
    spareItems > 0 && `${count(spareItems, 'item')} that no loadout wears`,
    headings.size > 0 && `the empty skill groups ${someOf([...headings].map((it) => quoted(it)))}`,
  ].filter((part) => part !== false);
  return parts.length === 0 ? [] : [finding('import.ignored', `Not carried over: ${parts.join('; ')}.`)];
}

/** Passives keep their ids between versions, but not always their links, so the routes may need mending. */
function onThisTree(reading: Reading, loadouts: readonly Loadout[], data: TreeData): Reading {
  const versions = new Set(loadouts.flatMap(({ spec }) => (spec ? treeVersionOf(spec) : [])));
  versions.delete(treeVersionFor(data));
  if (versions.size === 0) return reading;
  const patch = listOf([...versions].slice(0, 5).map((version) => version.slice(0, 8).replace('_', '.')));
  const message = `This code was made on the tree of ${patch}. Its passives were carried to ${data.patch} by id, and their stats may have changed.`;
  const migrated = migrateBuild({ ...reading.build, patch }, data);
  return {
    ...migrated,
    findings: [finding('pob.other-tree', message), ...reading.findings, ...migrated.findings],
  };
}

/** A Path of Building 2 build with its exact passives, one capture for each loadout. */
export function importPob(xml: string, { data, catalogue }: Game): Reading {
  const root = secondGameRoot(xml);
  const summary = childOf(root, 'Build');
  const { loadouts: all, active, findings } = loadoutsOf(root);
  const characters = all.map(({ spec }) => characterOf(spec, summary, data));
  const character = mainCharacter(characters, active, summary);
  const tree = treeFor(data, character);

  const leftOut = new LeftOut();
  const loadouts = all.filter(
    (_, index) => (characters[index] ?? character).className === character.className,
  );
  const others = all.filter((loadout) => !loadouts.includes(loadout));
  leftOut.named(
    'Left out the loadouts of another class',
    others.map(({ title }) => quoted(title || 'Default')),
  );

  const items = new ItemList(childOf(root, 'Items'), catalogue, leftOut);
  const headings = new Set<string>();
  const captures = loadouts.map((loadout, index): Capture => {
    const { spec, title } = loadout;
    const allocated = allocate(tree, listedIn(spec), index);
    const read = readSkills(loadout.skills, tree, catalogue);
    findings.push(
      ...allocated.findings,
      ...loadout.remarks.map((remark) =>
        finding('pob.loadout-paired', remark, { place: { capture: index } }),
      ),
    );
    for (const heading of read.headings) headings.add(heading);
    const capture = {
      ...EMPTY_CAPTURE,
      ...(loadouts.length > 1 ? splitTitle(title) : { name: title }),
      nodes: allocated.nodes,
      attributes: attributesIn(spec, tree, allocated.nodes),
      skills: read.skills,
      gear: items.gearOf(loadout),
    };
    // The code holds one level, which goes with the active tree.
    const ownLevel = spec === all[active]?.spec ? characterLevel(summary) : null;
    return { ...capture, level: capture.level ?? ownLevel ?? likelyLevel(tree, capture) };
  });

  const notes = withoutColours(childOf(root, 'Notes')?.text ?? '').trim();
  const finished = finishImport({ name: '', notes }, captures, tree, catalogue);
  findings.push(
    ...leftOut.lines().map((line) => finding('import.left-out', line)),
    ...ignoredIn(root, items.spare, headings),
    ...finished.findings,
  );
  const activeCapture = Math.max(
    loadouts.findIndex((loadout) => loadout === all[active]),
    0,
  );
  return { ...onThisTree({ build: finished.build, findings }, loadouts, data), activeCapture };
}
