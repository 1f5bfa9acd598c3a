// Drawing the handles, and what follows the pointer: its aim, the guides and the reading.

import { corners } from "../../viewer/level.js";

/** @import { Point } from "../../viewer/level.js" */
/** @import { Paint } from "../../viewer/paint.js" */
/** @import { Handle } from "./handles.js" */
/** @import { Kit } from "./kit.js" */

const SQUARE = new Path2D("M-1-1H1V1H-1Z");
const PLUS = new Path2D("M-1 0H1M0-1V1");

/**
 * @param {Kit} kit
 * @param {Paint} paint
 * @param {Handle} handle
 */
export function drawHandle(kit, paint, { id, shape, at, shownAt = at }) {
  const isHeld = id === kit.handle;
  if (shape === "edge" && !isHeld) return;
  const size = isHeld || id === kit.aids.handle ? 5 : 3.8;
  const style = { fill: isHeld ? "accent" : "panel", stroke: "accent", width: 1.5 };
  if (shape === "round") paint.disc(shownAt, size + 1, style);
  else if (shape !== "plus") paint.symbol(shownAt, SQUARE, size, 0, style);
  else {
    paint.disc(shownAt, size + 2.5, { fill: "accent", stroke: "panel" });
    paint.symbol(shownAt, PLUS, size - 1, 0, { stroke: "panel", width: 1.5 });
  }
  paint.reserve(shownAt, 6);
}

/**
 * @param {Kit} kit
 * @param {Paint} paint
 */
export function drawAids({ aids, snapping, gesture }, paint) {
  const { aim, reading, marquee } = aids;
  const ghost = marquee ? corners({ rect: marquee }) : aids.ghost;
  if (ghost) {
    paint.polygon(ghost, { fill: "accent", alpha: 0.12 });
    paint.polygon(ghost, { stroke: "accent", width: 1.2 });
  }
  gesture.draw?.(paint);
  for (const guide of snapping.guides) paint.line(guide, { stroke: "tool-guide", width: 1.5 });
  if (aim) {
    paint.symbol(aim, PLUS, 7, 0, { stroke: "panel", width: 4 });
    paint.symbol(aim, PLUS, 7, 0, { stroke: "accent", width: 1.5 });
  }
  if (!reading) return;
  const { camera, context } = paint;
  context.font = fontOf(paint);
  const [[x, y], half] = [camera.toScreen(reading.at), context.measureText(reading.text).width / 2 + 7];
  /** @type {Point} */
  const middle = [Math.min(x + 14 + half, camera.width - half - 4), y + 36 > camera.height ? y - 24 : y + 24];
  const pill = new Path2D();
  pill.roundRect(middle[0] - half, middle[1] - 10, 2 * half, 20, 5);
  paint.draw(pill, { fill: "accent" });
  write(paint, reading.text, middle, "on-accent");
  for (let along = 8 - half; along < half; along += 16)
    paint.reserve(camera.toWorld([middle[0] + along, middle[1]]), 10);
}

/** @type {(paint: Paint) => string} */
const fontOf = ({ theme }) => `600 11px ${theme.ink("font")}`;

/** @type {(paint: Paint, text: string, pixel: Point, ink: string) => void} */
export function write(paint, text, [x, y], ink) {
  const { context, theme } = paint;
  Object.assign(context, {
    font: fontOf(paint),
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: theme.ink(ink),
  });
  context.fillText(text, x, y + 0.5);
}
