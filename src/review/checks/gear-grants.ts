import { itemTitle } from '../../build/loadout/items';
import { isAnointable } from '../../build/passives/grants';
import { finding } from '../../findings/finding';
import { certainIf, offer } from '../../findings/fixes';
import { itemPlace } from '../../findings/loadout-fixes';
import { didYouMean, surelyMeant, type Suggest } from '../../findings/suggest';
import { NameIndex, type Suggestion } from '../../game/names';
import type { PassiveNode } from '../../game/tree-data';
import { quoted } from '../../game/words';
import { namedBy, type TreeRule } from '../../modifiers/tree-rules';
import type { PassiveTree } from '../../tree/passive-tree';
import type { CaptureCheck } from './each-capture';

interface Stranger {
  readonly noun: string;
  readonly name: string;
  readonly likely: readonly Suggestion[];
}

/** The name in a line that would bend the tree's rules, if the tree does not know it. */
function strangerIn(tree: PassiveTree, text: string, suggest: Suggest): Stranger | undefined {
  const named = (rule: TreeRule) => namedBy(rule, [text])[0];
  function among<T>(noun: string, name: string, names: NameIndex<T>, fits: (thing: T) => boolean) {
    return names.all(name).some(fits) ? undefined : { noun, name, likely: suggest(names, name, noun, fits) };
  }
  const [start, anoint] = [named('AlternateClassStart'), named('GrantedPassive')];
  const keystone = named('FreesRadius') && named('RadiusOfKeystone');
  if (start)
    return among('starting point', start, new NameIndex(Object.keys(tree.data.starts), String), () => true);
  if (keystone)
    return among('keystone', keystone, tree.names, ({ kind }: PassiveNode) => kind === 'keystone');
  return anoint ? among('notable', anoint, tree.names, isAnointable) : undefined;
}

/** Such a line counts for nothing, and the route is then longer than its author expects. */
export const checkGrantNames: CaptureCheck = (loadout, suggest) =>
  loadout.gear.flatMap(({ item, index }) =>
    item.lines.flatMap(({ range, ...line }, mod) => {
      const stranger = line.disabled ? undefined : strangerIn(loadout.tree, line.text, suggest);
      if (!stranger) return [];
      const { noun, name, likely } = stranger;
      const { ref, ...place } = itemPlace(loadout, index);
      const suggestions = likely.map((it) => it.name);
      const use = (meant: string) =>
        certainIf(
          meant === surelyMeant(loadout.build, likely),
          offer(`Use "${meant}"`, {
            kind: 'replace-line',
            ...ref,
            was: line.text,
            at: mod,
            line: { ...line, text: line.text.replace(name, () => meant) },
          }),
        );
      const message = `No ${noun} is called ${quoted(name)}, so that line of ${quoted(itemTitle(item))} does nothing.${didYouMean(suggestions)}`;
      return finding('gear.grants-nothing', message, {
        place: { ...place, mod },
        suggestions,
        fixes: suggestions.map(use),
      });
    }),
  );
