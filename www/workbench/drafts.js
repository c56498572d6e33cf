// Keeps each program's draft, and the versions of it that were replaced, in local storage.

/** @typedef {{ code: string, reason: string, time: number }} Version */

const PREFIX = "convex-lab.";
const MAX_VERSIONS = 20;
/** The most characters in one program's older versions, so that they cannot crowd the drafts out of storage. */
const MAX_VERSIONS_LENGTH = 200_000;

/** @type {Map<string, string>} The values that storage refused, as a sandbox or a full disk does. */
const unsaved = new Map();

/** Local storage, or this page's memory where storage is refused. */
export const storage = {
  /** @param {string} key */
  get(key) {
    try {
      return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  },
  /**
   * Stores the text, or warns the user that it will not outlast the page.
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem(PREFIX + key, value);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, value);
      document.querySelector(".unsaved")?.removeAttribute("hidden");
    }
  },
};

/** One program's draft, as this tab knows it. */
export class Draft {
  #original;

  /**
   * @param {string} id The program's name in the menu.
   * @param {string} original The program as the workbench offers it.
   */
  constructor(id, original) {
    this.id = id;
    this.#original = original;
    /** The code that this tab last read or saved. */
    this.code = storage.get(id) ?? original;
  }

  /** Whether another tab has saved other code since this one last read or saved it. */
  get isOutdated() {
    return (storage.get(this.id) ?? this.code) !== this.code;
  }

  /**
   * Saves the code. A tab that was asleep may have missed another tab's work, which is then kept as a version.
   * @param {string} code
   */
  save(code) {
    if (this.isOutdated) this.keepVersion(storage.get(this.id) ?? "", "From another tab");
    this.code = code;
    storage.set(this.id, code);
  }

  /** The versions that were replaced, the newest first. @returns {Version[]} */
  get versions() {
    try {
      return JSON.parse(storage.get(`${this.id}.versions`) ?? "[]").filter(
        (/** @type {Version} */ version) => typeof version.code === "string",
      );
    } catch {
      return [];
    }
  }

  /**
   * Keeps code that is about to be replaced, unless it holds no work. Returns whether it was kept.
   * @param {string} code
   * @param {string} reason
   */
  keepVersion(code, reason) {
    if (code === this.#original || code.trim() === "") return false;
    const older = this.versions.filter((version) => version.code !== code);
    const versions = [{ code, reason, time: Date.now() }];
    // The newest is not counted, so that one large file cannot push out all the others.
    let length = 0;
    for (const version of older) {
      if (versions.length === MAX_VERSIONS || length + version.code.length > MAX_VERSIONS_LENGTH) continue;
      versions.push(version);
      length += version.code.length;
    }
    storage.set(`${this.id}.versions`, JSON.stringify(versions));
    return true;
  }
}
