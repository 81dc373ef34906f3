/** In the order of mw_result. */
export const RESULTS = /** @type {const} */ (["valid", "rejected", "unusable", "unverifiable"]);

const ERROR_BYTES = 512;

/** A move that is illegal, or input that cannot be used. */
export class RulesError extends Error {
    /**
     * @param {string} message
     * @param {"rejected" | "unusable"} kind
     */
    constructor(message, kind = "unusable") {
        super(message);
        this.name = "RulesError";
        this.kind = kind;
    }
}

/** Carries texts into the module's memory and out of it. */
export class Bridge {
    /** @param {import("./module.js").Module} c */
    constructor(c) {
        this.c = c;
        /** The one mw_error that every call fills. */
        this.error = c._malloc(ERROR_BYTES);
    }

    lastError() {
        return this.c.UTF8ToString(this.error);
    }

    /** @param {number} pointer */
    text(pointer) {
        return pointer === 0 ? null : this.c.UTF8ToString(pointer);
    }

    /**
     * @template T
     * @param {string | Uint8Array} content
     * @param {(pointer: number, size: number) => T} use Gets a copy that ends with a zero, and lasts for this call.
     */
    lend(content, use) {
        if (typeof content !== "string" && !(content instanceof Uint8Array))
            throw new RulesError("expected a string or a Uint8Array");
        const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
        const pointer = this.c._malloc(bytes.length + 1);
        if (pointer === 0) throw new RulesError("there is too little memory");
        try {
            this.c.HEAPU8.set(bytes, pointer);
            this.c.HEAPU8[pointer + bytes.length] = 0;
            return use(pointer, bytes.length);
        } finally {
            this.c._free(pointer);
        }
    }
}

/** Something in the module's memory. */
export class Handle {
    /**
     * @param {Bridge} bridge
     * @param {number} pointer Null if it could not be made.
     * @param {(pointer: number) => void} release
     */
    constructor(bridge, pointer, release) {
        if (pointer === 0) throw new RulesError(bridge.lastError());
        /** @protected */
        this.bridge = bridge;
        /** @protected */
        this.c = bridge.c;
        /** @private */
        this.address = pointer;
        /** @private */
        this.release = release;
    }

    /** @protected */
    pointer() {
        if (this.address === 0) throw new RulesError("this level or game has been freed");
        return this.address;
    }

    /** Gives its memory back. It cannot be used afterwards. */
    free() {
        this.release(this.address);
        this.address = 0;
    }
}
