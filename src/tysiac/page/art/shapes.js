// The paper cutter's tools. Each returns SVG markup; a picture is pieces laid one on another.

export const INK = "#221d24";
export const CREAM = "#fdf7e7";
export const WHITE = "#fffefa";
export const RED = "#d12a33";
export const WINE = "#8f1830";
export const PINK = "#f08fa3";
export const ORANGE = "#ea7a1e";
export const GOLD = "#f5bb35";
export const LIME = "#93c047";
export const GREEN = "#23824d";
export const SKY = "#6db7e3";
export const BLUE = "#2a4c9c";
export const BROWN = "#7a4424";
export const SKIN = "#fbd9b5";
/** The colour of the suit's clothes, which the four-colour pack changes. */
export const DRESS = "var(--dress)";

/** @type {(colour: string, outline: string) => string} */
export const cut = (colour, outline) => `<path fill="${colour}" d="${outline}"/>`;

/** @type {(colour: string, x: number, y: number, radius: number) => string} */
export const disc = (colour, x, y, radius) =>
  `<circle fill="${colour}" cx="${x}" cy="${y}" r="${radius}"/>`;

/** @type {(colour: string, width: number, course: string, extra?: string) => string} */
export const strip = (colour, width, course, extra = "") =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${course}" ${extra}/>`;

/** @type {(colour: string, size: number, course: string, pitch?: number) => string} */
export const beads = (colour, size, course, pitch = size * 1.6) =>
  strip(colour, size, course, `stroke-dasharray="0 ${pitch}"`);

/** @param {string} markup */
function isOnePiece(markup) {
  let depth = 0;
  for (const { 0: tag, index } of markup.matchAll(/<g|<\/g>|\/>/g)) {
    if (tag !== "/>") depth += tag === "<g" ? 1 : -1;
    if (depth === 0) return index + tag.length === markup.length;
  }
  return false;
}

/**
 * A lone piece takes the transform itself, since every element costs a phone memory.
 * @type {(transform: string, ...pieces: string[]) => string}
 */
export function group(transform, ...pieces) {
  const markup = pieces.join("");
  if (!isOnePiece(markup)) return `<g transform="${transform}">${markup}</g>`;
  return markup.replace(/^(<\w+)(?: transform="([^"]*)")?/, `$1 transform="${transform} $2"`);
}

/** @type {(x: number, y: number, piece: string, scale?: number, angle?: number) => string} */
export const at = (x, y, piece, scale = 1, angle = 0) =>
  group(
    (x || y ? `translate(${x} ${y})` : "") +
      (angle ? `rotate(${angle})` : "") +
      (scale === 1 ? "" : `scale(${scale})`),
    piece,
  );

/**
 * Pasted on black paper and trimmed, which leaves each piece a thin dark rim.
 * @type {(...pieces: string[]) => string}
 */
export const rimmed = (...pieces) =>
  `<g stroke="${INK}" stroke-width="4" paint-order="stroke">${pieces.join("")}</g>`;

/**
 * Cut from paper folded along x = 0, and opened out.
 * @type {(...pieces: string[]) => string}
 */
export const folded = (...pieces) => pieces.join("") + group("scale(-1 1)", ...pieces);

/**
 * One shape from its right half, which starts and ends on the fold. Both halves go into a
 * single path, since two that merely touch leave a hairline. Takes absolute M, L, Q and C.
 * @type {(colour: string, half: string) => string}
 */
export const whole = (colour, half) =>
  cut(colour, half + half.replace(/(-?[\d.]+)[ ,](-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`));

/**
 * Repeated about the origin.
 * @type {(count: number, ...pieces: string[]) => string}
 */
export const around = (count, ...pieces) =>
  Array.from({ length: count }, (_, i) => group(`rotate(${(360 * i) / count})`, ...pieces)).join(
    "",
  );

/**
 * A disc about the origin whose edge is round petals, or sharp teeth when `depth` is given.
 * @type {(colour: string, radius: number, count: number, depth?: number) => string}
 */
export function frill(colour, radius, count, depth = 0) {
  /** @type {(step: number, reach: number) => string} */
  const point = (step, reach) => {
    const angle = (2 * Math.PI * (step + 0.5)) / count;
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
  };
  const edge = Array.from({ length: count }, (_, i) =>
    depth
      ? `L${point(i + 0.5, radius + depth)}L${point(i + 1, radius)}`
      : `A1 1 0 0 1 ${point(i + 1, radius)}`,
  );
  return cut(colour, `M${point(0, radius)}${edge.join("")}`);
}

/** @type {Map<string, SVGSVGElement>} */
const parsed = new Map();

/**
 * A small decorative SVG element; whoever shows it gives it a name. Large ones are an `image`.
 * @type {(className: string, viewBox: string, ...pieces: string[]) => SVGSVGElement}
 */
export function picture(className, viewBox, ...pieces) {
  const key = [className, viewBox, ...pieces].join();
  const original = parsed.get(key) ?? parse(className, viewBox, pieces);
  parsed.set(key, original);
  return /** @type {SVGSVGElement} */ (original.cloneNode(true));
}

/** @type {(className: string, viewBox: string, pieces: string[]) => SVGSVGElement} */
function parse(className, viewBox, pieces) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("stroke-linecap", "round");
  svg.setAttribute("stroke-linejoin", "round");
  svg.innerHTML = pieces.join("");
  return svg;
}
