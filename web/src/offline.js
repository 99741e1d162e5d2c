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
