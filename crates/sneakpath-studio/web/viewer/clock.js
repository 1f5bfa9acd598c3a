// The moment that is shown, and its playing.

import { Signal } from "./signal.js";

export class Clock {
  time = 0;
  end = 1;
  speed = 1;
  isPlaying = false;
  changed = new Signal();
  #frame = 0;

  /** @param {number} time */
  goTo(time) {
    this.time = Math.min(Math.max(time, 0), this.end);
    this.changed.send();
  }

  /** @param {number} end */
  setEnd(end) {
    if (end === this.end) return;
    this.end = end;
    this.goTo(this.time);
  }

  play() {
    if (this.isPlaying) return;
    this.isPlaying = true;
    this.goTo(this.time < this.end ? this.time : 0);
    /** @type {number | undefined} */
    let last;
    /** @param {number} now */
    const advance = (now) => {
      // A hidden tab gets no frames, and should not leap ahead when it is shown again.
      const time = this.time + Math.min((now - (last ?? now)) / 1000, 0.25) * this.speed;
      last = now;
      this.isPlaying = time < this.end;
      if (this.isPlaying) this.#frame = requestAnimationFrame(advance);
      this.goTo(time);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.isPlaying = false;
    this.changed.send();
  }
}
