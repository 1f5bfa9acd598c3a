// The eye that goes round the volume of space and time. It always looks down, so later is nearer.

/** @import { Point, Rect } from "../level.js" */

const [YAW, TILT] = [-28, 27];
/** The volume's height, as a share of the level's diagonal. */
const HEIGHT = 0.62;

export class Orbit {
  /** Degrees anticlockwise from looking north. */
  yaw = YAW;
  /** Degrees above the floor. */
  tilt = TILT;
  zoom = 1;

  reset() {
    [this.yaw, this.tilt, this.zoom] = [YAW, TILT, 1];
  }

  /**
   * @param {number} yaw
   * @param {number} tilt
   */
  turn(yaw, tilt) {
    this.yaw = (this.yaw + yaw) % 360;
    this.tilt = Math.min(Math.max(this.tilt + tilt, 4), 90);
  }

  /** @param {number} factor */
  magnify(factor) {
    this.zoom = Math.min(Math.max(this.zoom * factor, 0.5), 6);
  }

  /**
   * A parallel projection that holds the whole volume at any yaw.
   * @param {Rect} bounds
   * @param {number} span The seconds from bottom to top.
   * @param {number} width
   * @param {number} height
   */
  project([west, south, east, north], span, width, height) {
    const [yaw, tilt] = [this.yaw, this.tilt].map((degrees) => (degrees * Math.PI) / 180);
    const diagonal = Math.hypot(east - west, north - south);
    const tall = Math.sin(tilt) + HEIGHT * Math.cos(tilt);
    const scale = (Math.max(Math.min(width - 90, (height - 70) / tall), 1) / diagonal) * this.zoom;
    const [a, c] = [Math.cos(yaw) * scale, -Math.sin(yaw) * scale];
    const [b, d] = [c * Math.sin(tilt), -a * Math.sin(tilt)];
    const rise = (HEIGHT * diagonal * scale * Math.cos(tilt)) / span;
    const [x, y] = [(west + east) / 2, (south + north) / 2];
    const [e, f] = [width / 2 - a * x - c * y, height / 2 - 10 - b * x - d * y + (rise * span) / 2];
    return {
      /** From metres to pixels, for the plan at one moment. */
      plane: (/** @type {number} */ time) => new DOMMatrix([a, b, c, d, e, f - rise * time]),
      /** @type {(x: number, y: number, time: number) => Point} */
      point: (x, y, time) => [a * x + c * y + e, b * x + d * y + f - rise * time],
    };
  }
}

/** @typedef {ReturnType<Orbit["project"]>} Projection */
