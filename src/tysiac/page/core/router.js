// Shows the screen that belongs to the address, without reloading the page.
import { ApiError } from "./api.js";
import { addEntry, replaceEntry, watchHistory } from "./browser-history.js";
import { Channel } from "./channel.js";
import { fill, h } from "./dom.js";
import { errorText } from "./errors.js";
import { addressOf, pathOf } from "./host.js";
import { onLanguage, t } from "./i18n.js";
import { lazy } from "./lazy.js";
import { tidyAddress } from "./links.js";
import { closeSheets, closeTopSheet } from "./sheet.js";

/** @typedef {{params: Record<string, string>, query: URLSearchParams, signal: AbortSignal}} Context */
/** @typedef {{retranslate: () => unknown}} Shown */
/** @typedef {{show: (root: HTMLElement, context: Context) => any}} Screen */
/** @typedef {Record<string, () => Promise<Screen>>} Routes */

/** @type {Routes} */
let routes = {};
let visit = new AbortController();
/** @type {Shown | undefined} */
let shown;
let address = "";
let left = "";

/** Each screen's path, before it is shown. @type {Channel<string>} */
export const visits = new Channel();

const here = () => pathOf(location) ?? "";

/** @param {Routes} all */
export function startRouter(all) {
  routes = all;
  const meant = location.origin + tidyAddress(location);
  if (meant !== location.href) replaceEntry(meant);
  watchHistory(closeTopSheet, () => {
    if (address !== here()) arrive();
  });
  document.addEventListener("click", followLink);
  onLanguage(() => (shown?.retranslate ? shown.retranslate() : render()));
  render();
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [options]
 */
export function navigate(path, { replace = false } = {}) {
  if (replace) replaceEntry(addressOf(path));
  else addEntry(addressOf(path));
  arrive();
}

/** Puts a screen's own state in the address, without showing it afresh. @param {string} path */
export function rewrite(path) {
  replaceEntry(addressOf(path));
  address = here();
}

/** The address of the screen before this one, which is empty after a reload. */
export function cameFrom() {
  return left;
}

async function arrive() {
  left = address;
  closeSheets();
  scrollTo(0, 0);
  const root = await render();
  // A screen reader starts again from the new screen, unless that has put the focus somewhere.
  if (document.activeElement === document.body) root.focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const path = pathOf(link);
  if (!path || link.target || link.hasAttribute("download")) return;
  if ((link.hash && path === here()) || !match(path)) return;
  event.preventDefault();
  navigate(path + link.hash);
}

/** @param {string} pathAndQuery */
function match(pathAndQuery) {
  const [path = "", ...search] = pathAndQuery.split("?");
  const query = new URLSearchParams(search.join("?"));
  for (const [pattern, load] of Object.entries(routes)) {
    const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`).exec(path);
    if (found) return { load, params: { ...found.groups }, query };
  }
  return null;
}

async function render() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  shown = undefined;
  address = here();
  visits.tell(address);
  const root = h("main", { tabindex: -1 });
  const leaving = document.querySelector("main");
  const mount = () => leaving?.replaceWith(root);
  // It stays in sight while the next screen loads, but nothing on it works any more.
  leaving?.toggleAttribute("inert", true);
  try {
    const route = match(address);
    if (!route) throw new ApiError({ reason: "no_page" });
    const screen = await lazy(route.load());
    if (signal.aborted) return root;
    mount();
    const result = await screen.show(root, { params: route.params, query: route.query, signal });
    if (!signal.aborted) shown = result;
  } catch (error) {
    if (signal.aborted) return root;
    if (!root.isConnected) mount();
    showFailure(root, error);
  }
  return root;
}

/**
 * Replaces a screen with the reason why it cannot be shown.
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function showFailure(root, error) {
  if (!(error instanceof ApiError)) reportError(error);
  const lost = error instanceof ApiError && error.reason === "no_page";
  document.title = t("app.name");
  fill(
    root,
    h(
      "section.failure.panel.cut",
      h("h1", t("app.sorry")),
      h("p", lost ? t("app.no_page") : errorText(error)),
      h(
        "div.actions",
        h("a.button.primary", { href: "/" }, t("app.home")),
        !lost && h("button.button", { onclick: () => location.reload() }, t("app.try_again")),
      ),
    ),
  );
}
