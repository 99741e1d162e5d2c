// The mixer makes its own AudioContext, and never resumes it after a gesture. This one does.

/** @type {AudioContext[]} */
const contexts = [];
let isAllowed = false;

/** Seconds of slack for a buffer that would otherwise start in the past. */
const MARGIN = 0.01;
/** The mixer works one buffer ahead, which a busy machine misses. This is how much more it gets. */
const LEAD = 0.04;

class GameAudioContext extends (globalThis.AudioContext ?? Object) {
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

    // The mixer makes its next buffer when it hears that one has ended, so it listens to this.
    const early = new ConstantSourceNode(this, { offset: 0 });
    source.addEventListener = early.addEventListener.bind(early);
    source.start = (when = 0) => {
      if (when + this.#delay < this.currentTime) this.#delay = this.currentTime + MARGIN - when;
      const buffer = this.#copy(/** @type {AudioBuffer} */ (source.buffer));
      const heard = new AudioBufferSourceNode(this, { buffer });
      for (const node of [heard, early]) node.connect(this.destination);
      source.disconnect();
      heard.start(when + this.#delay);
      early.start();
      early.stop(Math.max(0, when + this.#delay + buffer.duration - LEAD));
    };
    return source;
  }

  /** The mixer will write into its buffer again before it has played. @param {AudioBuffer} buffer */
  #copy(buffer) {
    const copy = this.createBuffer(buffer.numberOfChannels, buffer.length, buffer.sampleRate);
    for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
      copy.copyToChannel(buffer.getChannelData(channel), channel);
    }
    return copy;
  }
}

if (globalThis.AudioContext) globalThis.AudioContext = GameAudioContext;

export function followThePage() {
  for (const context of contexts) {
    if (document.hidden) context.suspend();
    else if (context.state !== "running") context.resume();
  }
}

for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend", "visibilitychange"]) {
  addEventListener(gesture, followThePage, { capture: true });
}

/** Called once the game draws, since loading would break the music up. */
export function allowSound() {
  isAllowed = true;
  followThePage();
}
