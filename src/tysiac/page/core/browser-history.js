// The browser's history. An open sheet gets an entry of its own, so that Back closes the sheet.
// That entry stays when the sheet is closed some other way, since going back to drop it would race
// with whatever the player does next. Back then steps over it.

/**
 * What the current entry holds. A sheet's entry and the one beneath it share a number.
 * @type {{sheet?: number, beneath?: number, kept?: Record<string, unknown>}}
 */
let entry = history.state ?? {};
let address = location.href;

/**
 * @param {"pushState" | "replaceState"} how
 * @param {typeof entry} state
 */
function write(how, state, path = location.href) {
  history[how](state, "", path);
  entry = state;
  address = location.href;
}

/** @param {string} path */
export function addEntry(path) {
  write("pushState", {}, path);
}

/** @param {string} path */
export function replaceEntry(path) {
  write("replaceState", { sheet: entry.sheet }, path);
}

export function addSheetEntry() {
  if (entry.sheet) return;
  const { kept } = entry;
  const number = Date.now();
  write("replaceState", { kept, beneath: number });
  write("pushState", { kept, sheet: number });
}

/**
 * Keeps a value with this visit to the screen, through a reload too.
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  write("replaceState", { ...entry, kept: { ...entry.kept, [name]: value } });
}

/** @param {string} name */
export function kept(name) {
  return entry.kept?.[name];
}

/**
 * Follows Back and Forward.
 * @param {() => boolean} closeSheet closes the top sheet, and says whether there was one
 * @param {() => unknown} onMove
 */
export function watchHistory(closeSheet, onMove) {
  addEventListener("popstate", () => {
    const left = entry;
    entry = history.state ?? {};
    if (left.sheet && left.sheet === entry.beneath) {
      // The screen may have changed its address since the sheet's entry was added.
      write("replaceState", { ...entry, kept: left.kept }, address);
      if (!closeSheet()) history.back();
    } else {
      address = location.href;
      onMove();
    }
  });
}
