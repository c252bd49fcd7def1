// Moves cards from where they were drawn to where they are drawn now. It only decorates: the new
// position is already in the page, and losing an animation loses nothing.
//
// `data-motion` names a thing that moves. One that is new comes from the `data-anchor` named by
// its `data-from` (or turns over in place), and one that is gone flies to its `data-to`.
import { h } from "../core/dom.js";
import { paced } from "../core/settings/settings.js";

/** @typedef {{node: HTMLElement, box: DOMRect, to?: string, picture: Element | null}} Sighting */
/** @typedef {Map<string, DOMRect>} Anchors */

const EASE = "cubic-bezier(0.2, 0.7, 0.2, 1)";
const FLIGHT_MS = 380;
const DEALING_GAP_MS = 38;
/** The width of a card in an opponent's hand, as a share of a card on the cloth. */
const DISTANT = 0.4;
const UNSEEN = { visibility: ["hidden", "hidden"] };

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} ms */
export function duration(ms) {
  return calm.matches ? 0 : Math.min(paced(ms), ms * 1.3);
}

export const isAnimated = () => duration(FLIGHT_MS) > 0;

/** @param {HTMLElement} root */
function survey(root) {
  /** @type {Map<string, Sighting>} */
  const found = new Map();
  for (const node of root.querySelectorAll("[data-motion]")) {
    const box = node.getBoundingClientRect();
    if (node instanceof HTMLElement && box.width > 0)
      found.set(node.dataset.motion ?? "", {
        node,
        box,
        to: node.dataset.to,
        picture: node.querySelector(".card-art"),
      });
  }
  return found;
}

/**
 * The transform that puts something lying in `box` over `other`.
 * @param {DOMRect} box
 * @param {DOMRect} other
 * @param {number} scale
 */
function onto(box, other, scale) {
  const x = other.x + other.width / 2 - box.x - box.width / 2;
  const y = other.y + other.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** @param {HTMLElement} root */
function anchorsOf(root) {
  const nodes = [...root.querySelectorAll("[data-anchor]")];
  return new Map(
    nodes.map((node) => [node.getAttribute("data-anchor") ?? "", node.getBoundingClientRect()]),
  );
}

/** @type {(box: DOMRect, was: DOMRect) => boolean} */
const hasMoved = (box, was) =>
  Math.abs(box.x - was.x) + Math.abs(box.y - was.y) + Math.abs(box.width - was.width) >= 2;

/** @param {{node: HTMLElement, was: DOMRect}[]} moved */
function slide(moved) {
  // A card that is still moving was measured in flight.
  for (const running of moved.flatMap(({ node }) => node.getAnimations())) running.cancel();
  const paths = moved.map(({ node, was }) => ({ node, was, rest: node.getBoundingClientRect() }));
  for (const { node, was, rest } of paths) {
    const transform = [onto(rest, was, was.width / rest.width), "none"];
    node.animate({ transform }, { duration: duration(FLIGHT_MS), easing: EASE });
  }
}

/**
 * @param {Anchors} anchors
 * @param {HTMLElement} node
 * @param {DOMRect} box
 */
function enter(anchors, node, box) {
  const { from, order } = node.dataset;
  const delay = duration(Number(order ?? 0) * DEALING_GAP_MS);
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: duration(FLIGHT_MS), easing: EASE, delay, fill: "backwards" };
  const source = anchors.get(from ?? "");
  // Until its turn a card is not even painted, or the deal's first frame would paint them all.
  if (delay > 0 && source) node.firstElementChild?.animate(UNSEEN, { delay, fill: "backwards" });
  if (from === "face-down") node.animate({ transform: ["scaleX(0)", "none"] }, timing);
  else if (source) {
    const transform = `${onto(box, source, from === "centre" ? 0.8 : DISTANT)} rotate(-14deg)`;
    node.animate(
      [{ transform, opacity: 0 }, { opacity: 1, offset: 0.15 }, { transform: "none" }],
      timing,
    );
  }
}

/**
 * @param {Anchors} anchors
 * @param {Sighting} was
 * @param {HTMLElement} ghosts
 */
function leave(anchors, { box, to, picture }, ghosts) {
  const target = anchors.get(to ?? "");
  if (!target || !picture) return;
  const ghost = h("div.ghost", picture.cloneNode(true));
  Object.assign(ghost.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` });
  ghosts.append(ghost);
  const transform = `${onto(box, target, DISTANT)} rotate(10deg)`;
  const flight = ghost.animate(
    [
      { opacity: 1, offset: 0.75 },
      { transform, opacity: 0 },
    ],
    {
      duration: duration(FLIGHT_MS * 1.2),
      easing: "cubic-bezier(0.5, 0, 0.3, 1)",
    },
  );
  flight.onfinish = () => ghost.remove();
  flight.oncancel = flight.onfinish;
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement | null} ghosts holds what flies off; without it, things only slide
 * @param {() => void} draw
 */
export function animateChange(root, ghosts, draw) {
  if (!isAnimated()) return draw();
  const before = survey(root);
  draw();
  const after = survey(root);
  // All is measured before anything moves, since a measurement after each change lays the page out.
  const anchors = anchorsOf(root);
  slide(
    [...after].flatMap(([name, { node, box }]) => {
      const was = before.get(name)?.box;
      return was && hasMoved(box, was) ? [{ node, was }] : [];
    }),
  );
  if (!ghosts) return;
  for (const [name, { node, box }] of after) if (!before.has(name)) enter(anchors, node, box);
  for (const [name, was] of before) if (!after.has(name)) leave(anchors, was, ghosts);
}
