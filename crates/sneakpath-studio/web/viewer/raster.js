// Maps of one byte a cell, drawn through a ramp of colours.

/** @import { Point } from "./level.js" */
/** @import { Paint } from "./paint.js" */

/** @typedef {{ origin: Point, cell: number, width: number, height: number }} Grid Rows run from the south. */
/** @typedef {Grid & { bytes: string }} Raster */
/** @typedef {[share: number, colour: string][]} Ramp CSS colours at shares from 0 to 1. */

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * @param {number} width
 * @param {number} height
 */
function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * @param {Grid} grid
 * @param {ArrayLike<number>} values From 0 to 255.
 * @param {Ramp} ramp
 */
export function coloured({ width, height }, values, ramp) {
  const strip = blank(256, 1);
  const gradient = strip.createLinearGradient(0.5, 0, 255.5, 0);
  for (const [share, colour] of ramp) gradient.addColorStop(share, colour);
  strip.fillStyle = gradient;
  strip.fillRect(0, 0, 256, 1);
  const colours = new Uint32Array(strip.getImageData(0, 0, 256, 1).data.buffer);
  const [context, image] = [blank(width, height), new ImageData(width, height)];
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) pixels[index] = colours[values[index]];
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/**
 * @param {Paint} paint
 * @param {Grid} grid
 * @param {HTMLCanvasElement} image From `coloured`.
 */
export function drawImage({ context, camera }, { origin, cell }, image) {
  context.save();
  context.translate(...camera.toScreen(origin));
  context.scale(cell * camera.scale, -cell * camera.scale);
  context.drawImage(image, 0, 0);
  context.restore();
}

/** @type {WeakMap<Raster, { ramp: string, image: HTMLCanvasElement }>} */
const images = new WeakMap();

/**
 * @param {Paint} paint
 * @param {Raster} raster
 * @param {Ramp} ramp
 */
export function drawRaster(paint, raster, ramp) {
  let kept = images.get(raster);
  if (kept?.ramp !== String(ramp)) {
    kept = { ramp: String(ramp), image: coloured(raster, bytesOf(raster.bytes), ramp) };
    images.set(raster, kept);
  }
  drawImage(paint, raster, kept.image);
}
