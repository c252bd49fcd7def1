// Line icons on a grid of 24.
import { picture, strip } from "./shapes.js";

/** @type {(x: number, y: number, radius: number) => string} */
const ring = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const DIAL = ring(12, 12, 9);
const EYE = `M2 12q10-14 20 0q-10 14-20 0${ring(12, 12, 2.5)}`;
const SPEAKER = "M3 9.5v5h4l5 4.5V5L7 9.5z";
const TRAY = "M4 16v4h16v-4";

/** @type {Record<string, string>} */
const ICONS = {
  auction: "M12 3l8 8-4 4-8-8zM12 11l-9 9M14 21h8",
  back: "M20 12H4M11 5l-7 7 7 7",
  barrel: "M7 3h10q6 9 0 18H7Q1 12 7 3M5 8h14M5 16h14M12 8v8",
  bolt: "M14 2 5 14h6l-1 8 9-12h-6z",
  bomb: `${ring(11, 15, 7)}${ring(11, 15, 5)}${ring(11, 15, 3)}${ring(11, 15, 1)}M9 8V6h4v2M11 6c0-5 5-5 6-2M20 2l1-1M20.5 5.5H22`,
  book: "M12 6Q8 3 2.5 4.5v14Q8 17 12 20q4-3 9.5-1.5v-14Q16 3 12 6v14",
  calendar: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M8 15h3",
  chart: "M3 4v16h18M7 15l4-5 4 3 5-7",
  chat: "M6 4h12q3 0 3 3v7q0 3-3 3h-7l-5 4v-4q-3 0-3-3V7q0-3 3-3",
  check: "M4 13l5 5L20 6",
  clock: `${DIAL}M12 7v5l3 3`,
  close: "M5 5l14 14M19 5 5 19",
  computer: "M4 5h16v11H4zM2 20h20",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  crown: "M5 19 3 7l5.5 4L12 4l3.5 7L21 7l-2 12z",
  dealer: "M10 3h10v14H10zM6 6 3 7l4 14 7-1",
  download: `${TRAY}M12 3v12M7 10l5 5 5-5`,
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  eye: EYE,
  "eye-off": `${EYE}M4 3l16 18`,
  first: "M6 5v14M18 5l-7 7 7 7",
  flag: "M5 21V4q4-2 7 0t8 0v10q-5 2-8 0t-7 0",
  forward: "M3 6v12l8-6zM13 6v12l8-6z",
  friends: `${ring(9, 8, 3.5)}M2 20c0-7 14-7 14 0M16 4.5c4 1 4 6 0 7M19 15q3 1.5 3 5`,
  globe: `${DIAL}M3 12h18M12 3q-8 9 0 18q8-9 0-18`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  history: "M3.5 14A8.8 8.8 0 1 0 4 8M3 3v5h5M12 8v4l3 2",
  home: "M2 12l10-9 10 9M5 10v11h5v-6h4v6h5V10",
  keyboard: "M2 6h20v13H2zM6 10.5h.1M10 10.5h.1M14 10.5h.1M18 10.5h.1M8 15h8",
  ladder: "M7 2v20M17 2v20M7 7h10M7 12h10M7 17h10",
  last: "M18 5v14M6 5l7 7-7 7",
  learn: "M2 9l10-5 10 5-10 5zM6 12v5q6 5 12 0v-5M22 9v6",
  link: "M9 15l6-6M11 6l1-1c5-5 12 2 7 7l-1 1M13 18l-1 1c-5 5-12-2-7-7l1-1",
  marriage: ring(8.5, 12, 6) + ring(15.5, 12, 6),
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  musik: "M8 5h8v14H8zM5 7H2v10h3M19 7h3v10h-3",
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  next: "M9 5l7 7-7 7",
  plus: "M5 12h14M12 5v14",
  previous: "M15 5l-7 7 7 7",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  puzzle: "M4 8h4c-2-6 7-6 5 0h4v4c6-2 6 7 0 5v4H4v-4c5 2 5-7 0-5z",
  refresh: "M20.5 14A8.8 8.8 0 1 1 20 8M21 3v5h-5",
  score: "M4 3h16v18H4zM4 8h16M12 3v18M7.5 12h1M7.5 16h1M15.5 12h1",
  settings: `M3 7h3M12 7h9M3 17h9M18 17h3${ring(9, 7, 3)}${ring(15, 17, 3)}`,
  shield: "M12 2.5q4 3 8 3c0 8-1 13-8 16-7-3-8-8-8-16q4 0 8-3M8.5 12l2.5 2.5 4.5-5",
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4.5 6 0 12`,
  star: "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.8 9.2 9z",
  trash: "M3 6h18M9 6V3h6v3M6 6l1 15h10l1-15M10 11v6M14 11v6",
  trick: "M3 8h10v13H3zM9 5l1-2.5L21 6l-4 12",
  undo: "M8 4 3 9l5 5M3 9h12c8 0 8 11 0 11h-5",
  upload: `${TRAY}M12 15V3M7 8l5-5 5 5`,
  warning: "M12 3 2 20h20zM12 10v4M12 17v.1",
};

/** @type {(name: string) => SVGSVGElement} */
export function icon(name) {
  const strokes = ICONS[name];
  if (!strokes) throw new Error(`There is no icon named ${name}`);
  return picture("icon", "0 0 24 24", strip("currentColor", 1.9, strokes));
}
