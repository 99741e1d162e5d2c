// The mixer makes its own AudioContext, and never resumes it after a gesture. This one does.

/** @type {AudioContext[]} */
const contexts = [];
let isAllowed = false;

/** Seconds of slack for a buffer that would otherwise start in the past. */
const MARGIN = 0.01;

class GameAudioContext extends AudioContext {
  #delay = 0;

  /** @param {AudioContextOptions} [options] */
  constructor(options) {
    super(options);
    contexts.push(this);
  }

  async resume() {
    if (isAllowed && navigator.userActivation?.hasBeenActive !== false) await super.resume();
  }

  // After a stall the mixer would catch up by playing buffers on top of each other.
  createBufferSource() {
    const source = super.createBufferSource();
    const start = source.start.bind(source);
    source.start = (when = 0) => {
      if (when + this.#delay < this.currentTime) this.#delay = this.currentTime + MARGIN - when;
      start(when + this.#delay);
    };
    return source;
  }
}

if (globalThis.AudioContext) globalThis.AudioContext = GameAudioContext;

function follow() {
  for (const context of contexts) {
    if (document.hidden) context.suspend();
    else if (context.state !== "running") context.resume();
  }
}

for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend", "visibilitychange"]) {
  addEventListener(gesture, follow, { capture: true });
}

/** Called once the game draws, since loading would break the music up. */
export function allowSound() {
  isAllowed = true;
  follow();
}
