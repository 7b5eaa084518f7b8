// Joins the player to the views.

import { Cards } from "./cards.js";
import { byId, element } from "./dom.js";
import { FrontierView } from "./frontier.js";
import { GraphView } from "./graph.js";
import { Frame } from "./history.js";
import { MapView } from "./map.js";
import { Player } from "./player.js";
import { StageView } from "./stage.js";
import { TableView } from "./table.js";
import { TreeView } from "./tree.js";

const LONG_SENTENCE = 160; // characters

/** Names lie between tabs. */
function tell(sentence) {
  const parts = sentence.split("\t").map((text, at) => (at % 2 ? element("b", "", text) : text));
  byId("sentence").replaceChildren(...parts);
  byId("sentence").classList.toggle("long", sentence.length > LONG_SENTENCE);
}

function start(data) {
  const cards = new Cards(data, byId("picture").querySelector("svg"));
  const Picture = { map: MapView, graph: GraphView }[data.shape.kind] ?? StageView;
  const redraw = () => player.go(player.step);
  const views = [
    new Picture(byId("picture"), data, cards),
    new FrontierView(byId("frontier"), data, cards),
    new TreeView(byId("tree"), data, cards, redraw),
    new TableView(byId("table"), data),
  ];
  const player = new Player(data.taken.length, data.words.per_second, (step) => {
    const frame = new Frame(data, step);
    byId("counter").textContent = data.words.stepOf.replace("{step}", step);
    tell(data.sentences[step]);
    byId("story").classList.toggle("last", frame.isLast);
    byId("outcome").hidden = !frame.isLast;
    for (const view of views) view.show(frame);
  });

  const fit = () => {
    for (const view of views) view.resize?.();
    redraw();
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const id of ["picture-panel", "tree-panel"]) observer.observe(byId(id));
  const followLink = () => player.jump(Number(location.hash.match(/\d+/)?.[0] ?? 0));
  window.addEventListener("hashchange", followLink);
  document.addEventListener("click", ({ target }) => {
    target.closest(".enlarge")?.closest(".panel").classList.toggle("enlarged");
    const step = target.closest("[data-step]")?.dataset.step;
    if (step) player.jump(Number(step));
  });
  for (const view of views) view.resize?.();
  followLink();
}

start(JSON.parse(byId("data").textContent));
