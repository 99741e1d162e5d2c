// Written by wasm-bindgen.
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
