// Places a tree's nodes from left to right, each parent centred above its children. As in Reingold and
// Tilford's method, a subtree moves up against its left neighbours until their outlines would touch.

/** Set `x` on each item. An item has a `width` and its `children`, and comes after its parent in `items`. */
export function tidy(items, roots, gap) {
  const outlines = new Map(); // for each depth below an item: how far it reaches to the left and to the right

  function gather(siblings) {
    const outline = [];
    for (const item of siblings) {
      const own = outlines.get(item);
      outlines.delete(item);
      const shared = own.slice(0, outline.length);
      item.x = Math.max(0, ...shared.map(([left], depth) => outline[depth][1] + gap - left));
      own.forEach(([left, right], depth) => {
        outline[depth] = [outline[depth]?.[0] ?? left + item.x, right + item.x];
      });
    }
    const middle = (siblings.at(-1)?.x ?? 0) / 2;
    for (const item of siblings) item.x -= middle;
    return outline.map(([left, right]) => [left - middle, right - middle]);
  }

  for (const item of [...items].reverse()) {
    outlines.set(item, [[-item.width / 2, item.width / 2], ...gather(item.children)]);
  }
  const outline = gather(roots);
  const left = Math.min(...outline.map((reach) => reach[0]));
  for (const root of roots) root.x -= left;
  for (const item of items) for (const child of item.children) child.x += item.x;
  return Math.max(...outline.map((reach) => reach[1])) - left;
}
