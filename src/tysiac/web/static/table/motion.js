// Moves cards from where they were drawn to where they are drawn now. It only decorates: the new
// position is already in the page, and losing an animation loses nothing.
//
// `data-motion` names a thing that moves. One that is new comes from the `data-anchor` named by
// its `data-from` (or turns over in place), and one that is gone flies to its `data-to`.
import { paced } from "./pace.js";

const EASE = "cubic-bezier(0.2, 0.7, 0.2, 1)";
const FLIGHT_MS = 380;
const DEALING_GAP_MS = 38;
/** The width of a card in an opponent's hand, as a share of a card on the cloth. */
const DISTANT = 0.4;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} ms */
export function duration(ms) {
  return calm.matches ? 0 : Math.min(paced(ms), ms * 1.3);
}

/** @param {HTMLElement} root */
function survey(root) {
  /** @type {Map<string, {node: HTMLElement, box: DOMRect}>} */
  const found = new Map();
  for (const node of root.querySelectorAll("[data-motion]")) {
    const box = node.getBoundingClientRect();
    if (node instanceof HTMLElement && box.width > 0)
      found.set(node.dataset.motion ?? "", { node, box });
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

/**
 * @param {HTMLElement} root
 * @param {string | undefined} name
 */
function anchor(root, name) {
  return name ? root.querySelector(`[data-anchor="${name}"]`)?.getBoundingClientRect() : undefined;
}

/**
 * @param {HTMLElement} node
 * @param {DOMRect} box
 * @param {DOMRect} was
 */
function slide(node, box, was) {
  if (Math.abs(box.x - was.x) + Math.abs(box.y - was.y) + Math.abs(box.width - was.width) < 2)
    return;
  // The box was measured in flight, if a card is still moving.
  for (const running of node.getAnimations()) running.cancel();
  const rest = node.getBoundingClientRect();
  const transform = [onto(rest, was, was.width / rest.width), "none"];
  node.animate({ transform }, { duration: duration(FLIGHT_MS), easing: EASE });
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} node
 * @param {DOMRect} box
 */
function enter(root, node, box) {
  const { from, order } = node.dataset;
  const delay = duration(Number(order ?? 0) * DEALING_GAP_MS);
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: duration(FLIGHT_MS), easing: EASE, delay, fill: "backwards" };
  const source = anchor(root, from);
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
 * @param {HTMLElement} root
 * @param {HTMLElement} node
 * @param {DOMRect} box
 */
function leave(root, node, box) {
  const target = anchor(root, node.dataset.to);
  const picture = node.querySelector(".card-art");
  if (!target || !picture) return;
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.append(picture.cloneNode(true));
  Object.assign(ghost.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` });
  root.append(ghost);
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
 * @param {() => void} draw
 */
export function animateChange(root, draw) {
  if (duration(FLIGHT_MS) === 0) return draw();
  const before = survey(root);
  draw();
  const after = survey(root);
  for (const [name, { node, box }] of after) {
    const was = before.get(name);
    if (was) slide(node, box, was.box);
    else enter(root, node, box);
  }
  for (const [name, { node, box }] of before) {
    if (!after.has(name)) leave(root, node, box);
  }
}
