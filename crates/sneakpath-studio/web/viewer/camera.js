// From metres, with y to the north, to CSS pixels of the stage.

/** @import { Point, Rect } from "./level.js" */

/** Pixels left free round a fitted level: left, top, right and bottom. */
const MARGIN = [60, 24, 24, 44];

export class Camera {
  /** @type {Point} */
  centre = [0, 0];
  /** Pixels to the metre. */
  scale = 20;
  width = 1;
  height = 1;

  /**
   * @param {readonly number[]} point
   * @returns {Point}
   */
  toScreen([x, y]) {
    return [
      this.width / 2 + (x - this.centre[0]) * this.scale,
      this.height / 2 - (y - this.centre[1]) * this.scale,
    ];
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  toWorld([x, y]) {
    return [
      this.centre[0] + (x - this.width / 2) / this.scale,
      this.centre[1] - (y - this.height / 2) / this.scale,
    ];
  }

  /** @param {Rect} box */
  fit([west, south, east, north]) {
    const [left, top, right, bottom] = MARGIN;
    const scale = Math.min(
      (this.width - left - right) / (east - west),
      (this.height - top - bottom) / (north - south),
    );
    if (!(scale > 0 && scale < Infinity)) return;
    this.scale = scale;
    this.centre = [(west + east + (right - left) / scale) / 2, (south + north + (top - bottom) / scale) / 2];
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  slide(right, down) {
    this.centre = [this.centre[0] - right / this.scale, this.centre[1] + down / this.scale];
  }

  /**
   * @param {number} factor
   * @param {Point} [pixel] The one that stays where it is.
   */
  zoom(factor, pixel = [this.width / 2, this.height / 2]) {
    const anchor = this.toWorld(pixel);
    this.scale = Math.min(Math.max(this.scale * factor, 0.05), 800);
    const moved = this.toScreen(anchor);
    this.slide(pixel[0] - moved[0], pixel[1] - moved[1]);
  }
}
