// Views describe elements with `h`, and `patch` makes the page match. Text is only ever text.

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "value", "checked", "vars", "mounted", "class", "scrolls"]);

/**
 * Besides attributes and `on…` handlers, `props` may have a `key`, CSS variables in `vars`,
 * `mounted`, which is called with the new element, and `scrolls`, a change in which scrolls it to its top.
 * @param {string} selector Such as `button.primary`.
 * @param {Props | null} [props]
 * @param {Child[]} children
 * @returns {VNode}
 */
export function h(selector, props, ...children) {
  /** @type {VNode[]} */
  const nodes = [];
  for (const child of /** @type {any[]} */ (children).flat(9)) {
    if (child === null || child === undefined || child === false || child === "") continue;
    nodes.push(
      typeof child === "object"
        ? child
        : { selector: "", props: {}, children: [], text: String(child) },
    );
  }
  return { selector, props: props ?? {}, children: nodes };
}

/** @param {Element} parent @param {VNode[]} before @param {VNode[]} after */
export function patch(parent, before, after) {
  const old = new Map(identities(before).map((identity, i) => [identity, before[i]]));
  const matches = identities(after).map((identity) => {
    const match = old.get(identity);
    old.delete(identity);
    return match;
  });
  for (const gone of old.values()) gone.node.remove();
  let next = parent.firstChild;
  after.forEach((wanted, i) => {
    const match = matches[i];
    wanted.node = match?.node ?? create(parent, wanted);
    if (wanted.node === next) next = wanted.node.nextSibling;
    else parent.insertBefore(wanted.node, next);
    if (match !== wanted) update(match, wanted);
    if (!match) wanted.props.mounted?.(wanted.node);
  });
}

/** Nodes with no key are told apart by their order among their like. @param {VNode[]} nodes */
function identities(nodes) {
  const seen = new Map();
  return nodes.map(({ selector, props }) => {
    const kind = `${selector} ${props.key ?? ""}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return `${kind} ${seen.get(kind)}`;
  });
}

/** @param {Element} parent @param {VNode} wanted */
function create(parent, { selector }) {
  if (!selector) return document.createTextNode("");
  const [tag] = selector.split(".");
  const drawn = tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {VNode | undefined} before @param {VNode} after */
function update(before, after) {
  const { node, props } = after;
  if (!after.selector) {
    if (before?.text !== after.text) node.data = after.text;
    return;
  }
  const was = before?.props ?? {};
  if (!before || was.class !== props.class) {
    const classes = [...after.selector.split(".").slice(1), props.class || ""].join(" ").trim();
    if (classes || before) node.setAttribute("class", classes);
  }
  for (const name in was) if (!(name in props)) set(node, name, null);
  for (const name in props) if (props[name] !== was[name]) set(node, name, props[name]);
  for (const name in props.vars) node.style.setProperty(`--${name}`, props.vars[name]);
  patch(node, before?.children ?? [], after.children);
  if (props.scrolls !== was.scrolls) node.scrollTop = 0;
  if ("checked" in props) node.checked = props.checked;
  // What a player is in the middle of typing is left alone.
  if ("value" in props && node !== typedIn) {
    if (node.value !== String(props.value ?? "") || !before) node.value = props.value ?? "";
  }
}

/** @type {EventTarget | null} */
let typedIn = null;
addEventListener("input", (event) => (typedIn = event.target), true);
for (const type of ["change", "focusout"]) addEventListener(type, () => (typedIn = null), true);

/** Leave the field that is being typed in, so that its text counts. */
export function finishTyping() {
  if (typedIn instanceof HTMLElement) typedIn.blur();
}

/** The text of the field that an event is about. @param {Event} event */
export const textOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {any} node @param {string} name @param {any} value */
function set(node, name, value) {
  if (NOT_ATTRIBUTES.has(name)) return;
  if (name.startsWith("on")) node[name] = value;
  else if (value === null || value === undefined) node.removeAttribute(name);
  else if (typeof value === "boolean" && !name.startsWith("aria-"))
    node.toggleAttribute(name, value);
  else node.setAttribute(name, value);
}

/**
 * `make`, remembering its last result while its arguments stay the same objects.
 * `patch` skips a node that it has seen, so a remembered layer costs nothing.
 * @template {any[]} A
 * @template R
 * @param {(...args: A) => R} make
 * @returns {(...args: A) => R}
 */
export function remember(make) {
  /** @type {{args: A, result: R} | undefined} */
  let last;
  return (...args) => {
    if (!last || args.some((arg, i) => arg !== last?.args[i]))
      last = { args, result: make(...args) };
    return last.result;
  };
}
