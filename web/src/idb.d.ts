// `tools/assemble.js` copies the library here.
export * from "idb";
