// Cutting a tree down to some of its branches. Each stays joined to the root.
import { type LaidNode, layOutTree, type TreeLayout } from '../draw/tree-layout.js';

/** Whether a node is the one with the key `top`, or lies below it. */
export function isWithin(key: string, top: string): boolean {
  return !top || `${key},`.startsWith(`${top},`);
}

/** The subtrees of the nodes with these keys, and the paths to them. */
export function branchesOf({ nodes }: TreeLayout, tops: readonly string[]): TreeLayout {
  const kept = nodes.filter(({ key }) =>
    tops.some((top) => isWithin(key, top) || isWithin(top, key)),
  );
  return layOutTree(
    kept.map((node) => ({ ...node, parent: kept.indexOf(node.above as LaidNode) })),
  );
}

/** Wraps a tree as text is wrapped: bands of at most `slots`, with the subtrees from left to right. */
export function bandsOf(layout: TreeLayout, slots: number): TreeLayout[] {
  const split = (node: LaidNode): TreeLayout[] => {
    const bands: TreeLayout[] = [];
    let tops: string[] = [];
    for (const child of node.children) {
      const joined = branchesOf(layout, [...tops, child.key]);
      if (tops.length && joined.width <= slots) {
        bands[bands.length - 1] = joined;
        tops.push(child.key);
        continue;
      }
      const alone = branchesOf(layout, [child.key]);
      const fits = alone.width <= slots;
      bands.push(...(fits ? [alone] : split(child)));
      tops = fits ? [child.key] : [];
    }
    return bands;
  };
  return layout.width <= slots ? [layout] : split(layout.nodes[0] as LaidNode);
}
