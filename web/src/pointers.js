// What the window library leaves out: a stylus, and a full screen that the browser has ended.

import { wake } from "./alarm.js";
import { canvas } from "./cover.js";

// To the game a stylus is a finger, so that it can swipe.
for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
  addEventListener(
    type,
    (event) => {
      if (
        !(event instanceof PointerEvent) ||
        event.pointerType !== "pen" ||
        event.target !== canvas
      )
        return;
      event.stopPropagation();
      if (type === "pointermove" && !event.buttons) return;
      const { pointerId, clientX, clientY, button, buttons, pressure, isPrimary } = event;
      const touch = {
        pointerId,
        clientX,
        clientY,
        button,
        buttons,
        pressure,
        isPrimary,
        pointerType: "touch",
        bubbles: true,
      };
      canvas.dispatchEvent(
        new PointerEvent(type, {
          ...touch,
          coalescedEvents: type === "pointermove" ? [new PointerEvent(type, touch)] : [],
        }),
      );
    },
    { capture: true },
  );
}

let hasLeft = false;
addEventListener("fullscreenchange", () => {
  hasLeft = !document.fullscreenElement;
  wake();
});

export function takeLeftFullScreen() {
  const answer = hasLeft;
  hasLeft = false;
  return answer;
}
