// The browser's two stores: one that every tab shares, and one that lasts as long as this tab.

// A later layout takes a new number, and must still read this one.
const PREFIX = "chargeline.v1.";

/** Merely naming a store throws where it is forbidden, so it is reached through `find`. @param {() => Storage} find */
function store(find) {
  /** @template T @param {(storage: Storage) => T} use @param {T} otherwise */
  function attempt(use, otherwise) {
    try {
      return use(find());
    } catch {
      return otherwise;
    }
  }
  return {
    /** @param {string} stem @returns {string[]} */
    names: (stem) =>
      attempt(Object.keys, [])
        .filter((key) => key.startsWith(PREFIX + stem))
        .map((key) => key.slice(PREFIX.length)),
    /** @param {string} name @returns {Json | null} */
    read(name) {
      const saved = attempt((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? ""), null);
      return typeof saved === "object" ? saved : null;
    },
    /** False when the store is full or forbidden. Null takes the entry out. @param {string} name @param {Json | null} value */
    write: (name, value) =>
      attempt((storage) => {
        if (value) storage.setItem(PREFIX + name, JSON.stringify(value));
        else storage.removeItem(PREFIX + name);
        return true;
      }, false),
  };
}

export const browserStore = store(() => localStorage);
export const tabStore = store(() => sessionStorage);
