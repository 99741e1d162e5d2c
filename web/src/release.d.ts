// Written by `tools/assemble.js`.
export const wasmBytes: number;
export const messages: Record<string, Record<string, string>>;
