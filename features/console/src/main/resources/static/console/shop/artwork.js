/** A pattern of tiles that stands in for a product's photo. The same name always gets the same pattern. */
import { h } from "../lib/preact.js";

const PALETTES = [
  ["#f6e7d8", "#e8a87c", "#c8553d", "#6b3a2e"],
  ["#e4ede4", "#a9c5a0", "#5c8d6b", "#2c4a3b"],
  ["#e2eaf3", "#a3bfdc", "#4f7cac", "#263c59"],
  ["#f8efd4", "#f0cb6b", "#d4953a", "#5b4a2f"],
  ["#f1e4ea", "#dcaabb", "#a65f7c", "#4d2c42"],
  ["#dfeeee", "#94c9c5", "#3d8d8f", "#1f4650"],
];
const SHAPES = [
  "M0 0h2a2 2 0 0 1-2 2z",
  "M0 2a1 1 0 0 1 2 0zM0 1a1 1 0 0 1 2 0z",
  "M0 0h2L0 2z",
  "M0 1a1 1 0 0 1 2 0 1 1 0 0 1-2 0",
];
const COLUMNS = 3;
const ROWS = 2;

/** @param {string} name */
export function artwork(name) {
  const pick = picker(name);
  const [paper, ...inks] = pick(PALETTES);
  const tiles = Array.from({ length: COLUMNS * ROWS }, (_, i) => {
    const place = `translate(${(i % COLUMNS) * 2} ${Math.floor(i / COLUMNS) * 2})`;
    return h("path", {
      d: pick(SHAPES),
      fill: pick(inks),
      transform: `${place} rotate(${pick([0, 90, 180, 270])} 1 1)`,
    });
  });
  return h("svg.picture", { viewBox: "-2 -1.75 10 7.5", "aria-hidden": true, style: { background: paper } }, tiles);
}

/**
 * @param {string} seed
 * @returns {<T>(choices: T[]) => T}
 */
function picker(seed) {
  let state = [...seed].reduce((hash, character) => (Math.imul(hash, 31) + character.charCodeAt(0)) | 0, 7);
  return (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return choices[(state >>> 16) % choices.length];
  };
}
