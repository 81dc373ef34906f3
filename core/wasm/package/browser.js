import {Rules, RulesError} from "./rules.js";

export * from "./rules.js";

/** Starts the module.wasm that lies beside this file. `Rules.from` takes its bytes from anywhere else. */
export async function load() {
    const response = await fetch(new URL("module.wasm", import.meta.url));
    if (!response.ok) throw new RulesError(`module.wasm could not be fetched: status ${response.status}`);
    return Rules.from(new Uint8Array(await response.arrayBuffer()));
}
