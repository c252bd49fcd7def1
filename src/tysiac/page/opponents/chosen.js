// Whom the player has chosen to play against.
import { setSetting, setting } from "../core/settings/settings.js";
import { CAST } from "./cast.js";

const IDS = Object.keys(CAST);
const FIRST = ["club", "hasty"];
const MOST = 3;

/** A level's own person, and then the others by how near they are, the weaker first.
 * @param {string} level */
function around(level) {
  const centre = IDS.indexOf(level);
  const distance = (/** @type {string} */ id) => Math.abs(IDS.indexOf(id) - centre);
  return IDS.toSorted((one, other) => distance(one) - distance(other));
}

/** Enough for the largest table, so that a seat keeps its person through a smaller game. */
function everySeat() {
  const level = IDS.includes(setting("level")) ? setting("level") : "club";
  const picked = String(setting("opponents")).split(" ");
  const wanted = [...picked, ...(level === "club" ? FIRST : []), ...around(level)];
  return [...new Set(wanted)].filter((id) => IDS.includes(id)).slice(0, MOST);
}

/** Clockwise from the player's left. @param {number} players */
export function chosenOpponents(players) {
  return everySeat().slice(0, players - 1);
}

/**
 * Someone who already has a seat changes places with whoever has this one.
 * @param {number} place counted from 0 at the player's left
 * @param {string} id
 */
export function chooseOpponent(place, id) {
  const before = everySeat();
  const after = before.map((each) => (each === id ? before[place] : each)).with(place, id);
  setSetting("opponents", after.join(" "));
}
