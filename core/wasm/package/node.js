import {readFile} from "node:fs/promises";

import {Rules} from "./rules.js";

export * from "./rules.js";

/** Starts the module.wasm that lies beside this file. */
export async function load() {
    return Rules.from(await readFile(new URL("module.wasm", import.meta.url)));
}
