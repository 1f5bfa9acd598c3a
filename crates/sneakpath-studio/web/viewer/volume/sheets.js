// The plan's own layers as flat pictures, to be laid in the volume at their moments.

import { Camera } from "../camera.js";
import { Paint } from "../paint.js";

/** @import { Viewer } from "../viewer.js" */
/** @import { Projection } from "./orbit.js" */

export class Sheet {
  #camera = new Camera();

  /**
   * @param {Viewer} viewer
   * @param {number} pixels Along the level's longer side.
   * @param {boolean} [isRead] Whether it is to be made `solid`.
   */
  constructor(viewer, pixels, isRead = false) {
    const [west, south, east, north] = viewer.level.bounds;
    const camera = this.#camera;
    camera.scale = pixels / Math.max(east - west, north - south, 1e-3);
    camera.centre = [(west + east) / 2, (south + north) / 2];
    [camera.width, camera.height] = [east - west, north - south].map((side) =>
      Math.max(Math.round(side * camera.scale), 1),
    );
    const canvas = Object.assign(document.createElement("canvas"), {
      width: camera.width,
      height: camera.height,
    });
    this.context = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: isRead })
    );
    this.viewer = viewer;
  }

  /**
   * @param {number} time
   * @param {(depth: number) => boolean} isWanted
   */
  show(time, isWanted) {
    this.context.reset();
    this.viewer.drawPlan(new Paint(this.context, this.#camera, this.viewer.theme), time, isWanted);
    return this;
  }

  /**
   * Makes whatever was drawn one faint colour with a firm edge, so that a stack of sheets reads as a glassy solid.
   * @param {string} ink
   */
  solid(ink) {
    const { context } = this;
    const { width, height } = context.canvas;
    const image = context.getImageData(0, 0, width, height);
    const isIn = Uint8Array.from({ length: width * height }, (_, at) => Number(image.data[4 * at + 3] > 12));
    isIn.forEach((isInside, at) => {
      const isDeep = isIn[at - 1] && isIn[at + 1] && isIn[at - width] && isIn[at + width];
      image.data[4 * at + 3] = isInside && (isDeep ? 12 : 84);
    });
    context.putImageData(image, 0, 0);
    context.globalCompositeOperation = "source-in";
    context.fillStyle = this.viewer.theme.ink(ink);
    context.fillRect(0, 0, width, height);
    return this;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Projection} projection
   * @param {number} time
   */
  lay(context, projection, time) {
    const camera = this.#camera;
    const { a, b, c, d, e, f } = projection
      .plane(time)
      .translate(...camera.toWorld([0, 0]))
      .scale(1 / camera.scale, -1 / camera.scale);
    context.save();
    context.transform(a, b, c, d, e, f);
    context.drawImage(this.context.canvas, 0, 0);
    context.restore();
  }
}
