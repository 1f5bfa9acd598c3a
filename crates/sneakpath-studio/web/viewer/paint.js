// Drawing on the plan. Places are in metres, and widths and sizes in pixels.

/** @import { Camera } from "./camera.js" */
/** @import { Point, Rect } from "./level.js" */
/** @import { Theme } from "./theme.js" */

/**
 * `fill` and `stroke` name colours of the theme.
 * @typedef {{ fill?: string, stroke?: string, width?: number, dash?: number[], alpha?: number }} Style
 */
/** @typedef {readonly number[]} Place Its first two numbers are x and y. */
/** @typedef {{ text: string, at: Point, ink: string, clear: number, rank: number, alpha: number }} Label */

const MOST_LABELS = 80;
const LONGEST_LABEL = 28;

export class Paint {
  /** @type {Label[]} */
  #labels = [];
  /** @type {Rect[]} */
  #reserved = [];

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Theme} theme
   */
  constructor(context, camera, theme) {
    this.context = context;
    this.camera = camera;
    this.theme = theme;
  }

  /**
   * @param {readonly Place[]} points
   * @param {boolean} [isClosed]
   * @param {Path2D} [path] One to add to.
   */
  path(points, isClosed = false, path = new Path2D()) {
    points.forEach((point, index) => path[index ? "lineTo" : "moveTo"](...this.camera.toScreen(point)));
    if (isClosed) path.closePath();
    return path;
  }

  /**
   * @param {Path2D} path In pixels.
   * @param {Style} style
   */
  draw(path, { fill, stroke, width = 1, dash = [], alpha = 1 }) {
    const { context } = this;
    const before = context.globalAlpha;
    context.globalAlpha *= alpha;
    if (fill) {
      context.fillStyle = this.theme.ink(fill);
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = this.theme.ink(stroke);
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke(path);
    }
    context.globalAlpha = before;
  }

  /**
   * @param {readonly Place[]} points
   * @param {Style} style
   */
  polygon(points, style) {
    this.draw(this.path(points, true), style);
  }

  /**
   * @param {readonly Place[]} points
   * @param {Style} style
   */
  line(points, style) {
    this.draw(this.path(points), style);
  }

  /**
   * @param {Place} at
   * @param {number} radius In pixels.
   * @param {Style} style
   */
  disc(at, radius, style) {
    const path = new Path2D();
    path.arc(...this.camera.toScreen(at), Math.max(radius, 0), 0, 2 * Math.PI);
    this.draw(path, style);
  }

  /**
   * @param {Place} at
   * @param {Path2D} shape Round the origin, with a radius of about 1, pointing to the right.
   * @param {number} radius In pixels.
   * @param {number} heading In degrees.
   * @param {Style} style
   */
  symbol(at, shape, radius, heading, style) {
    const path = new Path2D();
    path.addPath(
      shape,
      new DOMMatrix()
        .translate(...this.camera.toScreen(at))
        .rotate(-heading)
        .scale(radius),
    );
    this.draw(path, style);
  }

  /**
   * Asks for a name beside a place. It is left out if there is no room among those of higher rank.
   * @param {string} text
   * @param {Place} at
   * @param {{ ink?: string, clear?: number, rank?: number }} [options] `clear` is the radius of what it names.
   */
  label(text, at, { ink = "text", clear = 0, rank = 0 } = {}) {
    const pixel = this.camera.toScreen(at);
    const isOnStage =
      pixel[0] > 0 && pixel[1] > 0 && pixel[0] < this.camera.width && pixel[1] < this.camera.height;
    if (isOnStage && text)
      this.#labels.push({ text, at: pixel, ink, clear, rank, alpha: this.context.globalAlpha });
  }

  /**
   * Keeps labels off a place.
   * @param {Place} at
   * @param {number} radius In pixels.
   */
  reserve(at, radius) {
    const [x, y] = this.camera.toScreen(at);
    this.#reserved.push([x - radius, y - radius, x + radius, y + radius]);
  }

  /** Draws the labels, over everything else. */
  finish() {
    const { context } = this;
    const labels = this.#labels.sort((a, b) => b.rank - a.rank).slice(0, MOST_LABELS);
    /** @type {Rect[]} */
    const taken = labels
      .filter((label) => label.clear > 0)
      .map(({ at: [x, y], clear }) => [x - clear, y - clear, x + clear, y + clear]);
    /** @param {Rect} box */
    const isFree = (box) =>
      box[0] >= 0 &&
      box[2] <= this.camera.width &&
      ![...taken, ...this.#reserved].some(
        (other) => box[0] < other[2] && other[0] < box[2] && box[1] < other[3] && other[1] < box[3],
      );
    context.font = `500 11.5px ${this.theme.ink("font")}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (const { text, at, ink, clear, alpha } of labels) {
      const letters = [...text];
      const shown =
        letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : text;
      const [wide, high] = [context.measureText(shown).width / 2 + 6, 9];
      const [across, up] = [clear + wide + 2, clear + high + 2];
      const offsets = [...(clear ? [] : [[0, 0]]), [0, -up], [0, up], [across, 0], [-across, 0]];
      const box = offsets
        .map(
          ([x, y]) =>
            /** @type {Rect} */ ([at[0] + x - wide, at[1] + y - high, at[0] + x + wide, at[1] + y + high]),
        )
        .find(isFree);
      if (!box) continue;
      taken.push(box);
      const pill = new Path2D();
      pill.roundRect(box[0], box[1], 2 * wide, 2 * high, high);
      context.globalAlpha = alpha;
      this.draw(pill, { fill: "panel", alpha: 0.86 });
      context.fillStyle = this.theme.ink(ink);
      context.fillText(shown, box[0] + wide, box[1] + high + 0.5);
    }
  }
}
