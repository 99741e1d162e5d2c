// Keeps the game for offline play. A new release waits until the page is next opened.

/** There is none on plain HTTP. @type {ServiceWorkerContainer | undefined} */
const workers = navigator.serviceWorker;

export function keepForOffline() {
  // Where the browser refuses, the game still plays online.
  workers
    ?.register("worker.js")
    .then((registration) => registration.update())
    .catch(() => {});
}

/** Whether a newer release has taken over, so that the page must load again. */
export async function takeWaitingRelease() {
  const registration = await workers?.getRegistration().catch(() => undefined);
  if (!workers?.controller || !registration?.waiting) return false;
  registration.waiting.postMessage("take over");
  await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  return true;
}

/** Loads the page again, if the site now has another release. */
export async function loadNewRelease() {
  const release = new URL(".", import.meta.url).pathname.split("/").at(-2) ?? "";
  try {
    // This file names the release, and is the one that no worker answers for.
    const latest = await fetch("worker.js", { cache: "reload" });
    if (!latest.ok || (await latest.text()).includes(release)) return;
    if (workers?.controller) {
      const registration = await workers.ready;
      await registration.update();
      const { installing } = registration;
      if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
      if (!registration.waiting) return;
    }
    location.reload();
  } catch {
    // The game has already told the player that the versions differ.
  }
}
