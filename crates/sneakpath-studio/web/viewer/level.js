// A level as the tree of its file, with keys in their usual spelling. Keys that the file leaves out are missing.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number]} Rect */
/** @typedef {Point | { at: Point, floor?: string }} Spot */
/** @typedef {{ name?: string, floor?: string }} Named */
/** @typedef {Named & { rect?: Rect, polygon?: Point[] }} Shaped */
/** @typedef {Shaped & { at?: Point, radius?: number }} Aim */
/** @typedef {{ at: Point, floor?: string, wait?: number, look?: number[] }} Stop */
/**
 * @typedef {object} Guard
 * @property {string} name
 * @property {Stop[]} route
 * @property {{ angle: number, range: number }} [view]
 * @property {string} [senses]
 * @property {string} [patrol]
 * @property {number} [facing]
 * @property {number} [radius]
 * @property {Spot} [start]
 */
/**
 * @typedef {object} Level
 * @property {string} [name]
 * @property {Rect} bounds
 * @property {number} [ambient]
 * @property {{ start: Point, floor?: string, radius?: number, start_name?: string }} player
 * @property {Aim} goal
 * @property {{ horizon?: number }} [analysis]
 * @property {(Shaped & { blocks?: string[], height?: number, base?: number })[]} [wall]
 * @property {Shaped[]} [zone]
 * @property {(Shaped & { elevation: number })[]} [floor]
 * @property {(Shaped & { open?: boolean, opened_by?: string[] })[]} [door]
 * @property {Shaped[]} [window]
 * @property {(Shaped & { loudness: number })[]} [surface]
 * @property {(Shaped & { masking: number })[]} [noise]
 * @property {(Named & { at: Point, range: number, on?: boolean, angle?: number, direction?: number })[]} [light]
 * @property {(Named & { kind: string, from: Spot, to: Spot })[]} [link]
 * @property {Aim[]} [objective]
 * @property {(Named & { at: Point })[]} [start]
 * @property {(Named & { at: Point })[]} [object]
 * @property {Guard[]} [guard]
 */

export const GROUND = "ground";
/** Of a goal or an objective that names none. */
export const AIM_RADIUS = 0.5;

/**
 * The corners of whatever has a `rect` or a `polygon`, or none.
 * @param {Shaped} shaped
 * @returns {Point[]}
 */
export function corners({ rect, polygon }) {
  if (!rect) return polygon ?? [];
  const [west, south, east, north] = rect;
  return [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ];
}

/**
 * @param {Spot} spot
 * @returns {{ at: Point, floor?: string }}
 */
export function placeOf(spot) {
  return Array.isArray(spot) ? { at: spot } : spot;
}

/**
 * @param {Point[]} points
 * @returns {Rect}
 */
export function boxOf(points) {
  /** @type {Rect} */
  let box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    box = [Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y)];
  }
  return box;
}

/**
 * The point of whatever has one, or else the middle of its outline's box.
 * @param {Aim} thing
 * @returns {Point}
 */
export function middleOf(thing) {
  const [west, south, east, north] = boxOf(corners(thing));
  return thing.at ?? [(west + east) / 2, (south + north) / 2];
}

/**
 * @param {Point[]} outline
 * @param {Point} point
 */
export function contains(outline, [x, y]) {
  let isInside = false;
  outline.forEach(([ax, ay], index) => {
    const [bx, by] = outline[(index + 1) % outline.length];
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) isInside = !isInside;
  });
  return isInside;
}
