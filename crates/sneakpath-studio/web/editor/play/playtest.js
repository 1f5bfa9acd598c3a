// A run and its state. The program plays it in fixed steps; this asks for as many as the wall clock has passed.

import { VERDICT } from "../../viewer/answers/parts.js";
import { Signal } from "../../viewer/signal.js";
import { post } from "../server.js";
import { Film } from "./film.js";

/** @import { Editor } from "../editor.js" */
/** @import { Problem } from "../server.js" */

/** @typedef {"starting" | "ready" | "running" | "paused" | "caught" | "won" | "failed"} State */
/** @typedef {"use" | "take_down" | { throw: number[] }} Press */
/** @typedef {{ heading: number | null, stance: string, press?: Press }} Input */

/** A machine that falls further behind than this many steps slows the game, and does not leap ahead. */
const MOST_STEPS = 10;
const NO_ANSWER = { message: "the program does not answer", fix: "run `sneakpath edit` again", path: "" };

export class Playtest {
  /** @type {State} */
  state = "starting";
  /** @type {Film | undefined} */
  film;
  /** @type {Problem | undefined} */
  problem;
  /** @type {{ name: string, speed: number }[]} */
  stances = [];
  /** The stance that is chosen. */
  stance = "walk";
  /** What is shown on request. */
  shows = { views: true, states: false, search: false, ghost: false };
  /** @type {() => Input} The keys as they are now. Each press is given once. */
  read = () => ({ heading: null, stance: this.stance });

  stateChanged = new Signal();
  /** Another frame is shown, or it is shown in another way. */
  changed = new Signal();
  /** @type {{ id?: number, rate: number, draft: Editor["draft"], isLooping?: boolean } | undefined} */
  #run;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.viewer = editor.viewer;
    this.viewer.clock.changed.listen(() => this.isShown && this.changed.send());
    this.stateChanged.listen(() => this.changed.send());
    this.changed.listen(() => this.viewer.redraw());
  }

  get isShown() {
    return this.viewer.mode === "play";
  }

  /** The one that is shown. */
  get frame() {
    return this.state === "running" ? this.film?.last : this.film?.at(this.viewer.clock.time);
  }

  /** A scenario lasts at least 0.1 s. */
  get isDownloadable() {
    return (this.film?.last.time ?? 0) >= 0.1;
  }

  /** Whether there is a run, and it is of the level as it stands. */
  get isCurrent() {
    const [played, { level, settings }] = [this.#run?.draft, this.editor.draft];
    /** @param {unknown} tree The `$` keys say only where a table is in the file, which saving may change. */
    const content = (tree) => JSON.stringify(tree, (key, value) => (key.startsWith("$") ? undefined : value));
    // The settings are also made anew when the profile file changes.
    if (played?.settings !== settings) return false;
    return played.level === level || content(played.level) === content(level);
  }

  /** The analyser's fastest route, if it is current and from where this run began. */
  get route() {
    const { parts } = this.viewer;
    const route = parts.isStale(VERDICT) ? undefined : parts.get(VERDICT)?.fastest;
    const isFromHere = this.film?.first.feet.every(
      (own, axis) => Math.abs(own - (route?.points[0][axis + 1] ?? NaN)) < 0.01,
    );
    return isFromHere ? route : undefined;
  }

  /** @param {number | null} guard */
  nameOf(guard) {
    return guard === null ? "You" : (this.viewer.level.guard?.[guard]?.name ?? "");
  }

  async start() {
    const run = (this.#run = { id: undefined, rate: 1, draft: this.editor.draft });
    [this.film, this.problem] = [undefined, undefined];
    this.#become("starting");
    const { answer } = await this.#ask("play/start", run.draft);
    if (!answer) return;
    [run.id, run.rate, this.stances] = [answer.run, answer.rate, answer.stances];
    [this.film, this.stance] = [new Film({ ...answer.frame, facing: 0 }), answer.frame.stance];
    this.#become("ready");
  }

  resume() {
    if (!["ready", "paused", "caught"].includes(this.state)) return;
    this.#become("running");
    this.#loop();
  }

  pause() {
    if (this.state === "running") this.#become("paused");
  }

  /** Gives the time bar the length of the run, and goes to its end. */
  setClock() {
    if (!this.isShown) return;
    const [{ clock }, end] = [this.viewer, this.film?.last.time ?? 0];
    clock.pause();
    clock.setEnd(end);
    clock.goTo(end);
  }

  /** @returns {Promise<{ text: string, file: string | null, is_saved: boolean } | undefined>} */
  async scenario() {
    this.pause();
    return (await this.#ask("play/run", { run: this.#run?.id, ask: "scenario" })).answer;
  }

  /** @param {State} state */
  #become(state) {
    this.state = state;
    this.setClock();
    this.stateChanged.send();
  }

  /**
   * There is no `answer` after a fault, or if another run has begun meanwhile.
   * @param {string} name
   * @param {unknown} question
   */
  async #ask(name, question) {
    const run = this.#run;
    let [answer, size] = [/** @type {any} */ ({ problem: NO_ANSWER }), 0];
    try {
      const text = await (await post(name, question)).text();
      [answer, size] = [JSON.parse(text), text.length];
    } catch {
      // It is reported below.
    }
    if (run !== this.#run) return { size };
    if (!answer.problem) return { answer, size };
    this.problem = answer.problem;
    this.#become("failed");
    return { size };
  }

  async #loop() {
    const [run, film] = [this.#run, this.film];
    if (!run || !film || run.isLooping) return;
    run.isLooping = true;
    // Half a step in hand, so that a display at the same rate gets one step a frame in spite of jitter.
    let [owed, before] = [0.5, performance.now()];
    for (;;) {
      const now = await new Promise(requestAnimationFrame);
      if (run !== this.#run || this.state !== "running") break;
      [owed, before] = [Math.min(owed + ((now - before) / 1000) * run.rate, MOST_STEPS + 0.5), now];
      const steps = Math.floor(owed);
      if (steps < 1) continue;
      owed -= steps;
      const input = this.read();
      const { answer, size } = await this.#ask("play/run", {
        run: run.id,
        ask: { step: { steps, ...input } },
      });
      if (!answer) break;
      const wasCaught = film.last.caught;
      film.add({ ...answer.frame, facing: input.heading ?? film.last.facing }, size);
      if (film.last.won) this.#become("won");
      else if (film.last.caught && !wasCaught) this.#become("caught");
      else if (this.state === "running") this.changed.send();
      else this.setClock();
    }
    run.isLooping = false;
  }
}
