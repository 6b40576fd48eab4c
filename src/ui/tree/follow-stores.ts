import type { TreeData } from '../../game/tree-data';
import { treeFor } from '../../tree/passive-tree';
import { current } from '../state/current';
import { useDocument } from '../state/document';
import { firstPicture } from '../state/first-picture';
import { treeData } from '../state/game';
import { useView } from '../state/view';
import { loadArt } from './art';
import { useHover } from './hover';
import { backdropScene, nodesOf, sceneOf, type Scene } from './scene';
import type { Stage } from './stage';

const anyTree = (data: TreeData) =>
  treeFor(data, { className: data.classes[0]?.name ?? '', ascendancy: null });

export function currentScene(): Scene {
  const open = current();
  if (!open) return backdropScene(anyTree(treeData()));
  const { comparison, replay } = useView.getState();
  const tree = treeFor(treeData(), open.build);
  return sceneOf(tree, open.build, open.captureIndex, { comparison, replay: replay?.nodes });
}

const characterOf = ({ backdrop, tree }: Scene) => (backdrop ? undefined : tree);

async function dress(stage: Stage): Promise<void> {
  const character = characterOf(stage.scene);
  await firstPicture;
  for await (const art of loadArt(character)) {
    if (characterOf(stage.scene) !== character) return;
    stage.showArt(art);
  }
}

function showScene(stage: Stage): void {
  const before = characterOf(stage.scene);
  stage.show(currentScene());
  if (characterOf(stage.scene) !== before) void dress(stage);
}

function showFeedback(stage: Stage): void {
  const { selected, highlights } = useView.getState();
  const hovered = useHover.getState().hover?.node;
  const focused = [hovered, selected].filter((id) => typeof id === 'number');
  stage.showFeedback({ focused, hits: highlights });
}

/** Keeps the stage in step with the page's state, with no React in between. Returns the way to stop. */
export function followStores(stage: Stage): () => void {
  void dress(stage);
  showFeedback(stage);
  const stops = [
    useHover.subscribe(() => showFeedback(stage)),

    useDocument.subscribe((now, before) => {
      if (now.doc?.build === before.doc?.build && now.opening === before.opening) return;
      const { tree } = stage.scene;
      showScene(stage);
      showFeedback(stage);
      if (now.opening !== before.opening) stage.fitRoute(false);
      else if (stage.scene.tree.start !== tree.start) stage.fitRoute();
    }),

    useView.subscribe((now, before) => {
      const changed = (...keys: (keyof typeof now)[]) => keys.some((key) => now[key] !== before[key]);
      if (changed('capture', 'comparison', 'replay')) showScene(stage);
      if (changed('capture', 'comparison', 'replay', 'mode', 'selected', 'highlights')) showFeedback(stage);
      if (changed('camera')) {
        if (now.camera.show === 'route') stage.fitRoute();
        else stage.fitNodes(nodesOf(stage.scene.tree, now.camera.show));
      } else if (changed('capture', 'comparison')) stage.followRoute();
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
