// The light of the lamps, as shade on the floor and as a mask for views that need it.

import { keyAt } from "../cast.js";
import { scale } from "../legend.js";
import { clipToStorey } from "../plan/ground.js";
import { bytesOf, coloured, drawRaster } from "../raster.js";
import { DEPTH } from "../viewer.js";

/** @import { Paint } from "../paint.js" */
/** @import { PartName } from "../parts.js" */
/** @import { Ramp, Raster } from "../raster.js" */
/** @import { Viewer } from "../viewer.js" */

/**
 * @typedef {object} Light
 * @property {[time: number, map: number][]} changes As doors open and shut.
 * @property {Raster[][]} maps Each has one raster for each storey.
 */

/** @type {PartName<Light>} */
export const LIGHT = "light";

/** @type {Light | undefined} That of live play, in which lamps and doors may have been touched. */
let live;

/**
 * @param {Viewer} viewer
 * @param {Light | null} [light]
 */
export function showLiveLight(viewer, light) {
  if ((light ?? undefined) === live) return;
  live = light ?? undefined;
  viewer.redraw();
}

/**
 * The map of the storey that is shown.
 * @param {Viewer} viewer
 * @param {Light | undefined} light
 * @param {number} time
 * @returns {Raster | undefined}
 */
export function lightAt(viewer, light, time) {
  return light?.maps[light.changes[keyAt(light.changes, time)][1]][viewer.storey];
}

/**
 * @param {string} colour
 * @param {number} share Of its opacity.
 */
export function thinned(colour, share) {
  return `color-mix(in srgb, ${colour} ${100 * share}%, transparent)`;
}

/** @type {WeakMap<Raster, Map<string, CanvasPattern>>} */
const patterns = new WeakMap();

/**
 * An ink that shows only where there is enough light, on a canvas that is scaled to centimetres.
 * @param {Paint} paint
 * @param {Raster} lamps
 * @param {string} ink
 * @param {number} least
 */
export function litPattern({ context, theme }, lamps, ink, least) {
  const [colour, known] = [theme.ink(ink), patterns.get(lamps) ?? new Map()];
  const name = `${colour} ${least}`;
  if (!known.has(name)) {
    const edge = Math.max(least - 0.5 / 255, 0);
    /** @type {Ramp} */
    const ramp = [
      [edge, thinned(colour, 0)],
      [edge, thinned(colour, 0.6)],
      [1, colour],
    ];
    const pattern = context.createPattern(coloured(lamps, bytesOf(lamps.bytes), ramp), "no-repeat");
    pattern?.setTransform(
      new DOMMatrix()
        .scale(100)
        .translate(...lamps.origin)
        .scale(lamps.cell),
    );
    patterns.set(lamps, known.set(name, pattern));
  }
  return known.get(name);
}

/** @param {Viewer} viewer */
export function addLight(viewer) {
  const { theme } = viewer;
  /** @returns {Ramp} */
  const ramp = () => [
    [0, theme.ink("unlit")],
    [0.3, theme.ink("half-lit")],
    [1, theme.ink("lit")],
  ];
  viewer.addLayer({
    name: "Light",
    group: "Level",
    depth: DEPTH.map - 1,
    needs: LIGHT,
    modes: ["plan", "play"],
    draw(paint) {
      const light = (viewer.mode === "play" && live) || viewer.parts.get(LIGHT);
      const lamps = lightAt(viewer, light, viewer.clock.time);
      if (!lamps) return;
      paint.context.save();
      clipToStorey(viewer, paint);
      drawRaster(paint, lamps, ramp());
      paint.context.restore();
    },
    legend: () => scale(ramp(), "Dark", "Full light"),
  });
}
