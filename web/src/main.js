// Checks the browser, downloads the game and starts it.

import "./audio.js";
import "./gamepads.js";
import { canvas, element, fail } from "./cover.js";
import { guardKeys } from "./keys.js";
import { say } from "./language.js";
import { openFiles } from "./local-storage.js";
import { takeWaitingRelease } from "./offline.js";
import { wasmBytes } from "./release.js";
import { fetchServerFile } from "./room.js";

/** The longest side that the graphics adapter can draw, or 0 with no WebGL2. @returns {number} */
function largestSurface() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const limit = gl?.getParameter(gl.MAX_TEXTURE_SIZE) ?? 0;
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return limit;
}

/** A larger canvas would end the game. @param {number} limit */
function keepCanvasWithin(limit) {
  const { style } = /** @type {HTMLElement} */ (canvas.parentElement);
  const cap = () =>
    (style.maxWidth = style.maxHeight = `${Math.floor(limit / devicePixelRatio) - 1}px`);
  addEventListener("resize", cap);
  cap();
}

/** The module, compiled as it arrives. @returns {Promise<WebAssembly.Module>} */
async function download() {
  // A host that compresses does it better. For any other there is a copy that the page unpacks.
  const plain = new URL("game_bg.wasm", import.meta.url);
  const probe = await fetch(plain, { method: "HEAD" }).catch(() => undefined);
  const isPlain =
    (probe?.ok && probe.headers.has("Content-Encoding")) || !globalThis.DecompressionStream;
  const response = await fetch(isPlain ? plain : new URL("game.packed", plain));
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  // Content-Length counts compressed bytes, so the build writes the true size down.
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  progress.max = wasmBytes;
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  const body = isPlain
    ? response.body
    : response.body?.pipeThrough(new DecompressionStream("deflate"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body?.pipeThrough(counter), { headers }));
}

async function start() {
  element("message").textContent = say("page-loading");
  if (!globalThis.WebAssembly) return fail("page-no-wasm");
  if (await takeWaitingRelease()) return location.reload();
  const loading = Promise.all([
    import("./game.js"),
    download(),
    openFiles(),
    fetchServerFile(),
  ]).catch((error) =>
    fail(error instanceof WebAssembly.CompileError ? "page-no-wasm" : "page-download", error),
  );
  const limit = largestSurface();
  if (!limit) return fail("page-no-webgl");
  keepCanvasWithin(limit);
  guardKeys();
  canvas.addEventListener("webglcontextlost", () => fail("page-context-lost"));

  const loaded = await loading;
  if (!loaded) return;
  addEventListener(
    "error",
    (event) => event.error instanceof WebAssembly.RuntimeError && fail("page-crash", event.error),
  );
  await loaded[0].default({ module_or_path: loaded[1] });
}

start().catch((error) => fail("page-crash", error));
