// All of Node that the package uses, so that checking it needs no copy of Node's own types.
declare module "node:fs/promises" {
    export function readFile(path: URL): Promise<Uint8Array>;
}
