/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} number
 * @property {string} fingerprint
 * @property {import("matchwright").Status} status
 * @property {number} stars
 * @property {number} [rating]
 * @property {string} replay As the rules wrote it.
 */

/**
 * @param {unknown} value
 * @returns {value is Entry}
 */
function isEntry(value) {
    const {id, fingerprint, replay} = /** @type {Partial<Entry>} */ (value ?? {});
    return [id, fingerprint, replay].every(text => typeof text === "string");
}

/** A tester's attempts. They outlast the page where the browser lets it store them, and are sent nowhere. */
export class Results {
    /** @type {Map<string, Entry>} */
    entries = new Map();
    tester = "";
    isStored = true;

    /** @param {import("./types").Pack} pack */
    constructor(pack) {
        this.pack = pack;
        // An item an attempt: a move then stores little, and two tabs do not undo each other.
        this.prefix = `matchwright ${JSON.stringify(pack.name)} `;
        this.withStorage(storage => this.tester = storage.getItem(`${this.prefix}tester`) ?? "");
        this.load();
    }

    /** @param {(storage: Storage) => void} use */
    withStorage(use) {
        try {
            use(localStorage);
        } catch {
            this.isStored = false;
        }
    }

    load() {
        /** @type {[number, Entry][]} */
        const found = [];
        this.withStorage(storage => {
            for (const [key, text] of Object.entries(storage)) {
                const stored = key.startsWith(`${this.prefix}attempt `) ? parsed(text) : null;
                if (isEntry(stored?.entry)) found.push([Number(stored?.time), stored.entry]);
            }
        });
        for (const [, entry] of found.sort(([one], [other]) => one - other))
            if (!this.entries.has(entry.id)) this.entries.set(entry.id, entry);
    }

    /** @param {Entry} entry */
    keep(entry) {
        this.entries.set(entry.id, entry);
        const text = JSON.stringify({time: Date.now(), entry});
        this.withStorage(storage => storage.setItem(`${this.prefix}attempt ${entry.id}`, text));
    }

    /** @param {string} name */
    nameTester(name) {
        this.tester = name.trim();
        this.withStorage(storage => storage.setItem(`${this.prefix}tester`, this.tester));
    }

    /** Those of this page's levels, by their present numbers. A level that has changed since is another level. */
    attempts() {
        return [...this.entries.values()].flatMap(entry => {
            const alike = this.pack.levels.filter(level => level.fingerprint === entry.fingerprint);
            const level = alike.find(({number}) => number === entry.number) ?? alike[0];
            return level ? [{...entry, number: level.number}] : [];
        });
    }

    forget() {
        for (const {id} of this.attempts()) {
            this.entries.delete(id);
            this.withStorage(storage => storage.removeItem(`${this.prefix}attempt ${id}`));
        }
        this.nameTester("");
    }

    file() {
        // A replay goes in as the text that it is, since its numbers may be too large for JavaScript's.
        const withKey = (/** @type {object} */ object, /** @type {string} */ key, /** @type {string} */ json) =>
            `${JSON.stringify(object).slice(0, -1)},"${key}":${json}}`;
        const attempts = this.attempts().map(({id, number, rating, replay}) =>
            withKey({id, number, rating}, "replay", replay.trim()));
        const tester = this.tester || undefined;
        const head = {format: "matchwright-results", version: 1, pack: this.pack.name, tester};
        const text = withKey(head, "attempts", `[\n${attempts.join(",\n")}\n]`);
        const name = `${this.pack.name.replace(/[\\/:*?"<>|]/g, "_").slice(0, 100)}.results.json`;
        return new File([text, "\n"], name, {type: "application/json"});
    }
}

/** @param {string} text */
function parsed(text) {
    try {
        return JSON.parse(text);
    } catch {
        return null;
    }
}
