import type { Ascent } from './ascent';
import { FAVOURED } from './finder';
import type { Guide } from './grow';
import { layerOf, nodeOf, type Layers } from './layers';
import { SHARED } from './problem';

/** Outweighs any difference in distance between two copies. */
const DECISIVE = 100;

/** Favours the arcs that an ascent has paid for in full: a route that meets its bound uses no others. */
export function ascentGuide({ problem, source }: Layers, { slack }: Ascent): Guide {
  const { arcCost } = problem.network;
  const least = new Float64Array(arcCost.length).fill(DECISIVE);
  source.forEach((original, arc) => (least[original] = Math.min(least[original]!, slack[arc]!)));
  return { weights: least.map((left, arc) => arcCost[arc]! + 10 * left) };
}

/** Favours arcs and copies as far as a linear program buys them. Whole values are followed exactly. */
export function programGuide(graph: Layers, values: Float64Array): Guide {
  const { arcCost } = graph.problem.network;
  const bought = new Float64Array(arcCost.length);
  const arcsInto = new Map<number, number[]>();
  graph.source.forEach((original, arc) => {
    if (values[arc]! < FAVOURED) return;
    bought[original]! += values[arc]!;
    const node = nodeOf(graph, graph.head[arc]!);
    if (!arcsInto.get(node)?.push(arc)) arcsInto.set(node, [arc]);
  });
  return {
    weights: bought.map((share, arc) => (arcCost[arc]! + FAVOURED) * Math.max(FAVOURED, 1 - share)),
    reluctance(node, { nodes, time, pool, strict }) {
      if (nodes.length === 1) return 0;
      const serving = (arcsInto.get(node) ?? []).filter((arc) => {
        const layer = graph.layers[layerOf(graph, graph.head[arc]!)]!;
        return layer.time <= time && (layer.pool === pool || (!strict && layer.pool === SHARED));
      });
      return DECISIVE * (1 - serving.reduce((sum, arc) => sum + values[arc]!, 0));
    },
  };
}
