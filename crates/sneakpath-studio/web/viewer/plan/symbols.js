// The figures that stand for people and things.

/** @import { Paint, Place } from "../paint.js" */

const DROP = new Path2D("M1.7 0 .55 .835A1 1 0 1 1 .55-.835Z");
const ARROW = new Path2D("M.62 0-.34 .52V-.52Z");
const STAR = new Path2D("M0-1.1.28-.39 1.05-.34.45.15.65.89 0 .47-.65.89-.45.15-1.05-.34-.28-.39Z");
const RAYS = new Path2D("M1 0H.72M-1 0h.28M0 1V.72M0-1v.28M.7.7.5.5M-.7.7-.5.5M.7-.7.5-.5M-.7-.7-.5-.5");

/**
 * The radius in pixels at which a body is drawn.
 * @param {Paint} paint
 * @param {number} [metres]
 */
export function bodySize(paint, metres = 0.3) {
  return Math.max(metres * paint.camera.scale, Math.min(6, 2.5 + paint.camera.scale / 3));
}

/**
 * A guard or the player, pointing along `heading`.
 * @param {Paint} paint
 * @param {Place} at
 * @param {number} heading
 * @param {number} size
 * @param {string} ink
 * @param {boolean} [isHere] On another storey it is an outline.
 */
export function body(paint, at, heading, size, ink, isHere = true) {
  const style = isHere ? { fill: ink, stroke: "panel", width: 1.5 } : { stroke: ink, alpha: 0.5 };
  paint.symbol(at, DROP, size, heading, style);
}

/**
 * @param {Paint} paint
 * @param {Place} at
 */
export function start(paint, at) {
  paint.disc(at, 9, { fill: "player", stroke: "panel", width: 1.5 });
  paint.symbol(at, ARROW, 9, 0, { fill: "panel" });
}

/**
 * @param {Paint} paint
 * @param {Place} at
 */
export function goal(paint, at) {
  paint.disc(at, 7.5, { fill: "panel", stroke: "goal", width: 2.5 });
  paint.disc(at, 3.2, { fill: "goal" });
}

/**
 * @param {Paint} paint
 * @param {Place} at
 */
export function star(paint, at) {
  paint.symbol(at, STAR, 10, 0, { fill: "objective", stroke: "panel", width: 1.2 });
}

/**
 * @param {Paint} paint
 * @param {Place} at
 * @param {boolean} isOn
 */
export function lamp(paint, at, isOn) {
  if (isOn) paint.symbol(at, RAYS, 10, 0, { stroke: "lamp-edge", width: 1.3 });
  paint.disc(at, 4.5, { fill: isOn ? "lamp" : "floor", stroke: "lamp-edge", width: 1.3 });
}

/**
 * @param {Paint} paint
 * @param {Place} at
 * @param {number} heading
 * @param {string} ink
 */
export function arrow(paint, at, heading, ink) {
  paint.symbol(at, ARROW, 8, heading, { fill: ink });
}
