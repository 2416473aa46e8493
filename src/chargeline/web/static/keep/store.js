// The browser's stores: one that every tab shares, one that lasts as long as this tab, and one for
// pictures, which would soon fill the first.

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
    /** @param {string} name @returns {Fields | null} */
    read(name) {
      const saved = attempt((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? ""), null);
      return typeof saved === "object" ? saved : null;
    },
    /** False when the store is full or forbidden. Null takes the entry out. @param {string} name @param {object | null} value */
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

/** @template T @param {IDBTransactionMode} mode @param {(images: IDBObjectStore) => IDBRequest<T>} use @returns {Promise<T>} */
function withImages(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("chargeline");
    opening.onupgradeneeded = () => opening.result.createObjectStore("images");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("images", mode);
      const request = use(transaction.objectStore("images"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/** Pictures as `data:` addresses. A key starts with the id of the table that it was laid on. */
export const imageStore = {
  /** @param {string} key @returns {Promise<string | undefined>} */
  read: (key) => withImages("readonly", (images) => images.get(key)).catch(() => undefined),
  /** False when the store is full or forbidden. @param {string} key @param {string} url */
  write: (key, url) =>
    withImages("readwrite", (images) => images.put(url, key)).then(Boolean, () => false),
  /** @param {string} id A table's. */
  forget: (id) =>
    withImages("readwrite", (images) => images.delete(IDBKeyRange.bound(`${id} `, `${id}!`))).catch(
      () => {},
    ),
};
