// node assemble.js BINDINGS OUT [PROFILE]: puts the page and wasm-bindgen's output together as a static site.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import zlib from "node:zlib";

const [bindings, out, profile] = process.argv.slice(2);
const web = fileURLToPath(new URL("..", import.meta.url));
const assets = path.join(web, "../assets");

/** @param {string[]} parts */
const text = (...parts) => fs.readFileSync(path.join(...parts), "utf8");

/** @param {string} folder @param {RegExp} names @returns {[string, Buffer][]} */
const filesIn = (folder, names) =>
  fs
    .readdirSync(folder)
    .filter((name) => names.test(name))
    .map((name) => [name, fs.readFileSync(path.join(folder, name))]);

/** The page's own messages, which it needs before the game has loaded. @param {Buffer} fluent */
const pageMessages = (fluent) =>
  Object.fromEntries(
    [...String(fluent).matchAll(/^(page-\S+) = (.*)$/gm)].map(([, id, words]) => [id, words]),
  );

function logo() {
  const rows = text(assets, "logo.txt").trim().split("\n");
  /** @param {string} mark */
  const blocks = (mark) =>
    rows
      .flatMap((row, y) =>
        [...row].map((each, x) => (each === mark ? `M${x} ${y}h.88v.88h-.88z` : "")),
      )
      .join("");
  return `<svg viewBox="0 0 ${rows[0].length} ${rows.length}" role="img" aria-label="Blocksnake">
    <path fill="#f2f5ff" d="${blocks("#")}"/><path fill="#5fe06b" d="${blocks("o")}"/></svg>`;
}

const locales = filesIn(path.join(assets, "locales"), /\.ftl$/);
const messages = Object.fromEntries(
  locales.map(([name, fluent]) => [path.parse(name).name, pageMessages(fluent)]),
);
const wasm = fs.readFileSync(path.join(bindings, "game_bg.wasm"));
const isForRelease = profile === "web";
const code = [...filesIn(path.join(web, "src"), /\.js$/), ...filesIn(bindings, /\.(js|wasm)$/)];
code.push(["idb.js", Buffer.from(text(web, "node_modules/idb/build/index.js"))]);
code.push([
  "release.js",
  Buffer.from(
    `export const wasmBytes = ${wasm.length};\nexport const messages = ${JSON.stringify(messages)};\n`,
  ),
]);
// It is not gzip, which itch.io would recognise and unpack before the page does.
code.push(["game.packed", zlib.deflateSync(wasm, { level: isForRelease ? 9 : 1 })]);
const extras = [
  ...filesIn(web, /\.(png|webmanifest)$/),
  ...filesIn(path.join(assets, "fonts"), /^OFL/),
];
const templates = filesIn(web, /^(index\.html|worker\.js)$/);

// The code goes in a folder named after the release, so that no cache can mix two of them.
const hash = createHash("sha256");
for (const [, bytes] of [...code, ...extras, ...templates]) hash.update(bytes);
const release = hash.digest("hex").slice(0, 12);
const files = new Map([
  ...extras,
  ...code.map(([name, bytes]) => /** @type {const} */ ([`${release}/${name}`, bytes])),
]);

/** @type {Record<string, string>} */
const blanks = { ...messages.en, release, logo: logo(), files: [...files.keys()].join(" ") };
for (const [name, bytes] of templates) {
  files.set(
    name,
    Buffer.from(String(bytes).replace(/\{\{(\S+?)\}\}/g, (_, blank) => blanks[blank])),
  );
}

// A host edits this file, so it is no part of the release that a browser keeps.
files.set("server.txt", Buffer.from(text(web, "server.txt")));

// For `blocksnake serve`, and any host that looks for it.
if (isForRelease)
  files.set(
    `${release}/game_bg.wasm.br`,
    zlib.brotliCompressSync(wasm, { params: { [zlib.constants.BROTLI_PARAM_LGWIN]: 24 } }),
  );

fs.rmSync(out, { recursive: true, force: true });
fs.mkdirSync(path.join(out, release), { recursive: true });
for (const [name, bytes] of files) fs.writeFileSync(path.join(out, name), bytes);
