import {byId} from "./dom.js";

/** @param {string} text */
export function fromBase64(text) {
    const characters = atob(text);
    const bytes = new Uint8Array(characters.length);
    for (let index = 0; index < bytes.length; ++index) bytes[index] = characters.charCodeAt(index);
    return bytes;
}

/** @param {string} id Of a block of page.html that the export has filled. */
export function unpacked(id) {
    const packed = new Blob([fromBase64(byId(id).textContent ?? "")]);
    return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")));
}
