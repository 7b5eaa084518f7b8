// The search as it stands after any step. A frame is worked out from each node's life alone,
// so a jump in either direction costs the same as one step.

/** The number of items at the front of a sorted list that pass the test. */
function leading(sorted, passes) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(sorted[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Frame {
  /** Nodes are numbered as they were generated: those from `first` up to `end` are this round's so far. */
  constructor(data, step) {
    const { born, gone, parent } = data.nodes;
    const round = leading(data.rounds, (root) => born[root] <= step) - 1;
    this.data = data;
    this.step = step;
    this.first = data.rounds[round];
    this.end = leading(born, (when) => when <= step);
    this.roundEnd = data.rounds[round + 1] ?? born.length;
    this.current = step ? data.taken[step - 1] : -1;
    this.focus = Math.max(this.current, 0);
    this.isLast = step === data.taken.length;
    this.route = new Set(this.isLast ? data.routeNodes : []);
    this.children = [];
    for (let node = leading(born, (when) => when < step); node < this.end; node++) {
      if (step && parent[node] === this.current) this.children.push(node);
    }
    this.path = [];
    for (let node = this.current; node >= 0; node = parent[node]) this.path.push(node);
    this.path.reverse();
    // The next to be taken comes first.
    this.frontier = data.byRank.filter((node) => node >= this.first && node < this.end && gone[node] > step);
  }

  status(node) {
    if (this.route.has(node)) return "route";
    if (node === this.current) return "current";
    const gone = this.data.nodes.gone[node];
    if (gone > this.step) return "frontier";
    return this.data.taken[gone - 1] === node ? "expanded" : "left-out";
  }

  /** For each state, the newest node that stands for it, or -1. */
  nodeOfState() {
    const { state, gone } = this.data.nodes;
    const found = new Int32Array(this.data.labels.length).fill(-1);
    for (let node = this.first; node < this.end; node++) {
      if (gone[node] > this.step || this.data.taken[gone[node] - 1] === node) found[state[node]] = node;
    }
    for (const node of this.route) found[state[node]] = node;
    if (this.current >= 0 && !this.route.size) found[state[this.current]] = this.current;
    return found;
  }

  /** The states to join with a bold line: the route at the end, and before that the way to this step. */
  trail() {
    return this.route.size ? this.data.routeStates : this.path.map((node) => this.data.nodes.state[node]);
  }
}
