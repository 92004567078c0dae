// The handheld's disk, kept in IndexedDB as the sectors of flash that have been written to.
//
// Each write is one transaction, so what is stored is always the flash of some moment, and
// littlefs recovers from any such moment as it does from a power cut. Each write also leaves a new
// stamp, and takes place only if the last stamp is still there: so no tab overwrites another's.

const [DATABASE, STORE, STAMP] = ['pegpad', 'disk', 'stamp'];
const PATIENCE_MS = 4000;

const outcomeOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Disk {
  // By their numbers. The others are blank.
  sectors = new Map();
  // Another tab has written since this one read.
  isStale = false;
  #database;
  #stamp;
  #hasRead = false;
  #unwritten = new Set();
  #writing = Promise.resolve();
  #otherTabs = new BroadcastChannel(DATABASE);
  #listener;

  /** The listener has `onStale()` and `onKept(isKept)`. */
  constructor(listener) {
    this.#listener = listener;
    this.#otherTabs.onmessage = ({ data: stamp }) => stamp !== this.#stamp && this.#goStale();
  }

  /** Reads what is stored. Where nothing can be, the sectors stay as they are. */
  async load() {
    await this.#writing;
    this.isStale = false;
    try {
      const store = await this.#open('readonly');
      const asked = [store.getAllKeys(), store.getAll()];
      const [keys, values] = await Promise.all(asked.map(outcomeOf));
      this.sectors = new Map(keys.map((key, index) => [key, values[index]]));
      this.#stamp = this.sectors.get(STAMP);
      this.sectors.delete(STAMP);
      this.#unwritten.clear();
      this.#hasRead = true;
    } catch {
      this.#listener.onKept(false);
    }
  }

  /** Resolves once the write has been tried. What fails is tried again with the next. */
  save(changed) {
    for (const [number, bytes] of changed) {
      this.sectors.set(number, bytes);
      this.#unwritten.add(number);
    }
    return (this.#writing = this.#writing.then(() => this.#writeWaiting()));
  }

  async #writeWaiting() {
    if (this.isStale || !this.#unwritten.size) return;
    let numbers = [];
    try {
      const store = await this.#open('readwrite');
      const stored = await outcomeOf(store.get(STAMP));
      if (stored && stored !== this.#stamp) return this.#refuseToOverwrite();
      // Without a stamp it is empty, perhaps because the visitor has cleared the site's data.
      numbers = [...(stored ? this.#unwritten : this.sectors.keys())];
      this.#unwritten.clear();
      this.#stamp = await this.#commit(store, numbers);
      this.#otherTabs.postMessage(this.#stamp);
      this.#listener.onKept(true);
    } catch {
      for (const number of numbers) this.#unwritten.add(number);
      this.#database?.close();
      this.#database = undefined;
      this.#listener.onKept(false);
    }
  }

  #commit(store, numbers) {
    const { transaction } = store;
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(stamp);
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const number of numbers) store.put(this.sectors.get(number), number);
        store.put(stamp, STAMP);
        transaction.commit();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }

  /** If this tab never got to read what is stored, it plays on with its own games, unsaved. */
  #refuseToOverwrite() {
    if (this.#hasRead) this.#goStale();
    else this.#listener.onKept(false);
  }

  #goStale() {
    if (this.isStale || !this.#hasRead) return;
    this.isStale = true;
    this.#listener.onStale();
  }

  async #open(mode) {
    if (!this.#database) {
      const request = indexedDB.open(DATABASE, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
      const database = await Promise.race([outcomeOf(request), late]);
      database.onversionchange = database.onclose = () => {
        database.close();
        this.#database = undefined;
      };
      this.#database = database;
    }
    return this.#database.transaction(STORE, mode).objectStore(STORE);
  }
}
