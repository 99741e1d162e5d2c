// Chromium and a static server, for the tests and the benchmark.

import { execSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { chromium } from "playwright-core";
import sirv from "sirv";

/** @param {string[]} [args] */
export const launch = (args = []) =>
  chromium.launch({
    executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: [
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      ...args,
    ],
  });

/**
 * Serves `folder` from a sub-folder, on a free port. `intercept` may answer first.
 * @param {string} folder
 */
export async function serve(folder) {
  const site = {
    folder,
    address: "",
    /** @type {(request: http.IncomingMessage, response: http.ServerResponse) => unknown} */
    intercept: () => false,
    close: () => server.close().closeAllConnections(),
  };
  const server = http.createServer((request, response) => {
    if (site.intercept(request, response)) return;
    if (!request.url?.startsWith("/games/snake/")) return void response.writeHead(404).end();
    request.url = request.url.slice("/games/snake".length);
    sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  site.address = `http://127.0.0.1:${port}/games/snake/`;
  return site;
}
