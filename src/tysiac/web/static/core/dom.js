// Building elements. Strings always become text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[] | (Leaf | Leaf[] | (Leaf | Leaf[])[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */
/**
 * @template {string} Tag
 * @typedef {Tag extends `${infer Name}.${string}` ? Named<Name> : Named<Tag>} Built
 */
/**
 * @template {string} Name
 * @typedef {Name extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Name] : HTMLElement} Named
 */

/** @param {Child[]} children */
function nodes(children) {
  return /** @type {Leaf[]} */ (children.flat(4))
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * `h("button.big", {onclick: play}, "Play")`; the attributes may be left out.
 * @template {string} Tag
 * @param {Tag} tag
 * @param {Attributes | Child} [attributes]
 * @param {Child[]} children
 * @returns {Built<Tag>}
 */
export function h(tag, attributes, ...children) {
  const [name = "div", ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (attributes?.constructor === Object) {
    for (const [key, value] of Object.entries(attributes)) {
      if (typeof value === "function") element.addEventListener(key.slice(2), value);
      else setAttribute(element, key, value);
    }
  } else {
    children.unshift(/** @type {Child} */ (attributes));
  }
  if (classes.length > 0) element.classList.add(...classes);
  element.append(...nodes(children));
  return /** @type {Built<Tag>} */ (element);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value `true` is empty, `false` absent
 */
export function setAttribute(element, name, value) {
  if (value === false || value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
  return parent;
}

/** @type {Map<string, Promise<void>>} */
const styles = new Map();

/**
 * Adds a stylesheet once. Await it before drawing, so that nothing shows unstyled.
 * @param {URL | string} url
 */
export function loadStyle(url) {
  const href = String(url);
  const loading =
    styles.get(href) ??
    new Promise((resolve, reject) => {
      const link = h("link", { rel: "stylesheet", href, onload: () => resolve(undefined) });
      link.addEventListener("error", () => {
        styles.delete(href);
        link.remove();
        reject(new TypeError(`Could not load ${href}`));
      });
      document.head.append(link);
    });
  styles.set(href, loading);
  return loading;
}

/**
 * Like `fill`, but a child that has not changed stays, with its focus, its running animation and
 * its old listeners. A control that is replaced hands the focus to its successor.
 * @param {Element} parent
 * @param {(Element | false | null | undefined)[]} children
 */
export function patch(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const fresh = children.filter((child) => child instanceof Element);
  fresh.forEach((child, index) => {
    const old = parent.children[index];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  for (const extra of [...parent.children].slice(fresh.length)) extra.remove();
  if (focused && !focused.isConnected) {
    const successor = parent.querySelector(
      `[data-action="${focused.getAttribute("data-action")}"]`,
    );
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }
}

/**
 * The first element that matches the earliest selector that matches any.
 * @param {Element} parent
 * @param {string[]} selectors
 */
export function firstOf(parent, ...selectors) {
  const found = selectors.map((selector) => parent.querySelector(selector));
  return found.find((element) => element instanceof HTMLElement) ?? null;
}
