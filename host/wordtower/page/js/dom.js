// Describes elements as data and updates the page to match, so that focus and typing survive.

import { noteDrawn } from "./guard.js";

/** @typedef {{tag: string, props: Record<string, any>, children: (Part | string)[]}} Part */
/** @typedef {Part | string | number | false | null | undefined} Child */

const SVG_TAGS = new Set("svg g path circle ellipse rect line polygon text".split(" "));
const LIVE_PROPERTIES = new Set(["value", "checked"]);

/** @type {WeakMap<Node, Part>} */
const drawn = new WeakMap();
/** @type {(() => void)[]} */
let mounted = [];

/**
 * `selector` is a tag with classes, such as "li.shelf". Text is only ever text.
 * Props may be left out.
 * Special props: `key` (identity), `focus` (take the focus on appearing), `mount` (a callback).
 * @param {string} selector
 * @param {[Record<string, any>, ...(Child | Child[])[]] | (Child | Child[])[]} rest
 * @returns {Part}
 */
export function h(selector, ...rest) {
  const hasProps = rest[0]?.constructor === Object && !Object.hasOwn(Object(rest[0]), "tag");
  const props = /** @type {Record<string, any>} */ (hasProps ? rest.shift() : {});
  const children = /** @type {(Child | Child[])[]} */ (rest);
  const [tag, ...classes] = selector.split(".");
  const switched = Object.keys(props.class ?? {}).filter((name) => props.class[name]);
  return {
    tag,
    props: { ...props, class: [...classes, ...switched].join(" ") || null },
    children: children.flat().flatMap((child) => {
      if (typeof child === "number") return [String(child)];
      return child ? [child] : [];
    }),
  };
}

/**
 * For a large part that shows only its data: it is left alone until that, or the language, changes.
 * @template T
 * @param {(data: T) => Part} describe
 * @returns {(data: T) => Part}
 */
export function untilChanged(describe) {
  /** @type {{data: T, language: string, part: Part} | undefined} */
  let last;
  return (data) => {
    const language = document.documentElement.lang;
    if (last?.data !== data || last.language !== language)
      last = { data, language, part: describe(data) };
    return last.part;
  };
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function draw(parent, children) {
  updateChildren(parent, h("div", children).children);
  const callbacks = mounted;
  mounted = [];
  for (const callback of callbacks) callback();
}

/** @param {Part | undefined} part */
function identity(part) {
  return part ? `${part.tag} ${part.props.key ?? part.props.class?.split(" ")[0]}` : "text";
}

/**
 * @param {Element} parent
 * @param {(Part | string)[]} children
 */
function updateChildren(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const wanted = identity(typeof child === "string" ? undefined : child);
    const index = spare.findIndex((node) => identity(drawn.get(node)) === wanted);
    return update(index < 0 ? undefined : spare.splice(index, 1)[0], child);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node)
      parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * @param {Node | undefined} node
 * @param {Part | string} part
 * @returns {Node}
 */
function update(node, part) {
  if (typeof part === "string") {
    const text = node ?? document.createTextNode(part);
    if (text.textContent !== part) text.textContent = part;
    return text;
  }
  if (node && drawn.get(node) === part) return node;
  const element = /** @type {HTMLElement} */ (node ?? create(part));
  const before = drawn.get(element)?.props ?? {};
  for (const name of Object.keys({ ...before, ...part.props })) {
    if (before[name] !== part.props[name]) setProp(element, name, part.props[name]);
  }
  drawn.set(element, part);
  updateChildren(element, part.children);
  noteDrawn(element);
  return element;
}

/** @param {Part} part */
function create(part) {
  const element = SVG_TAGS.has(part.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", part.tag)
    : document.createElement(part.tag);
  if (part.props.focus) mounted.push(() => element.focus({ preventScroll: true }));
  if (part.props.mount) mounted.push(() => part.props.mount(element));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 */
function setProp(element, name, value) {
  if (name === "key" || name === "focus" || name === "mount") return;
  if (name === "style") {
    for (const [property, setting] of Object.entries(value ?? {})) {
      element.style.setProperty(property, String(setting));
    }
  } else if (name.startsWith("on") || (LIVE_PROPERTIES.has(name) && element.tagName !== "OPTION")) {
    // An option's value must be an attribute, or an empty one would give way to its label.
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? null);
  } else if (value === false || value === null || value === undefined) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}
