// Reading and writing a value deep inside a scenario, a chart or a form.

/** @param {unknown} target @param {Path} path @returns {unknown} */
export const dig = (target, path) =>
  path.reduce(
    (inner, key) =>
      inner && typeof inner === "object" && Object.hasOwn(inner, key)
        ? /** @type {Fields} */ (inner)[key]
        : undefined,
    target,
  );

/**
 * Set the value at a path. An empty value is taken out, and so is a mapping that it leaves empty.
 * @param {object} target @param {Path} path @param {unknown} value
 */
export function put(target, [key, ...rest], value) {
  if (key === "__proto__") return;
  if (rest.length) {
    const found = dig(target, [key]);
    const inner =
      found && typeof found === "object" ? found : typeof rest[0] === "number" ? [] : {};
    put(inner, rest, value);
    value = Array.isArray(inner) || Object.keys(inner).length ? inner : undefined;
  }
  const fields = /** @type {Fields} */ (target);
  if (value !== undefined && value !== "") fields[key] = value;
  else if (Array.isArray(target)) target.splice(Number(key), 1);
  else delete fields[key];
}

/** A copy with one value set. @template {object} T @param {T} target @param {Path} path @param {unknown} value */
export function withValue(target, path, value) {
  const copy = structuredClone(target);
  put(copy, path, value);
  return copy;
}

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
