// The card that follows the pointer, or the middle of the plan, and tells of the spot there.

import { fill, h, isForControl, number } from "../dom.js";
import { bytesOf } from "../raster.js";
import { DEPTH } from "../viewer.js";
import { LIGHT, lightAt } from "./light.js";
import { SPOTS, cellOf, spotAt } from "./spots.js";
import { tell } from "./telling.js";

/** @import { Point } from "../level.js" */
/** @import { Viewer } from "../viewer.js" */

/** The milliseconds that the pointer must rest before the card comes. */
const REST = 350;
/** Pixels between the spot and the card, and between the card and the edge of the stage. */
const [GAP, MARGIN] = [18, 8];
const KEY = "q";

/** @param {Viewer} viewer */
export function addCard(viewer) {
  const { camera, clock, parts, shell } = viewer;
  const card = h("div", {
    class: "float spot-card",
    role: "status",
    "aria-label": "This spot",
    hidden: true,
  });
  shell.stage.append(card);
  let [hasRested, isByKey, timer] = [false, false, 0];
  /** @type {{ of: unknown[], middle: Point, show(time: number): void } | undefined} */
  let told;

  const layer = viewer.addLayer({
    name: "Who sees a spot",
    group: "Guards",
    depth: DEPTH.overlay,
    needs: SPOTS,
    draw(paint) {
      if (!told) return;
      paint.disc(told.middle, 5, { stroke: "panel", width: 4.5 });
      paint.disc(told.middle, 5, { stroke: "text", width: 1.6 });
    },
    legend() {
      const { cell = 0, tick = 0 } = parts.get(SPOTS) ?? {};
      const text = `Point at it, or press ${KEY.toUpperCase()} for the middle of the plan. To ${cell} m and ${tick} s.`;
      return h("p", { class: "sight-note" }, text);
    },
  });

  /** @returns {Point | undefined} */
  const pixel = () => {
    if (!viewer.isDrawn(layer) || parts.isStale(SPOTS)) return undefined;
    if (isByKey) return [camera.width / 2, camera.height / 2];
    return hasRested && (document.body.dataset.tool ?? "select") === "select"
      ? viewer.hover?.pixel
      : undefined;
  };

  /** @param {Point} at */
  const describe = (at) => {
    const spots = parts.get(SPOTS);
    const lamps = lightAt(viewer, parts.get(LIGHT), clock.time);
    const of = [spots, viewer.storey, spots && cellOf(spots, at)?.index, lamps];
    if (told?.of.every((part, index) => part === of[index])) return told;
    const spot = spots && spotAt(spots, viewer.storey, at);
    if (!spot) return undefined;
    const { middle, records } = spot;
    const light = lamps && bytesOf(lamps.bytes)[cellOf(lamps, middle)?.index ?? -1];
    const place = `${middle.map((metres) => number(metres, 2)).join(", ")} m`;
    const { nodes, show } = tell(spots, records);
    const facts = h("span", {}, place, light !== undefined && ` · light ${number(light / 2.55, 0)}%`);
    fill(card, h("div", { class: "spot-head" }, nodes[0], facts), ...nodes.slice(1));
    return { of, middle, show };
  };

  const update = () => {
    const [before, at] = [told, pixel()];
    told =
      at && clock.time <= (parts.get(SPOTS)?.until ?? 0) + 1e-6 ? describe(camera.toWorld(at)) : undefined;
    card.hidden = !told;
    // Read out only when it was asked for, and not over and over while the clock runs.
    card.ariaLive = isByKey && !clock.isPlaying ? "polite" : "off";
    if (told !== before) viewer.redraw();
    if (!told || !at) return;
    told.show(clock.time);
    const corner = [card.offsetWidth, card.offsetHeight].map((size, axis) => {
      const fits = at[axis] + GAP + size + MARGIN <= [camera.width, camera.height][axis];
      return Math.round(Math.max(fits ? at[axis] + GAP : at[axis] - GAP - size, MARGIN));
    });
    card.style.translate = `${corner[0]}px ${corner[1]}px`;
  };
  // Whatever moves the spot, the clock or the parts also redraws.
  viewer.drawn.listen(update);

  viewer.hoverChanged.listen(() => {
    clearTimeout(timer);
    isByKey = false;
    hasRested &&= viewer.hover !== undefined;
    if (viewer.hover && !hasRested) timer = setTimeout(() => ((hasRested = true), update()), REST);
    update();
  });
  viewer.levelChanged.listen(() => (hasRested = false));
  window.addEventListener("keydown", (event) => {
    if (isForControl(event) || event.ctrlKey || event.metaKey || event.altKey || viewer.mode !== "plan")
      return;
    if (event.key === "Escape") isByKey = hasRested = false;
    else if (event.key.toLowerCase() === KEY) {
      isByKey = !isByKey;
      if (!layer.isOn) viewer.switchLayer(layer, true);
      // The arrow keys then move the plan under it.
      shell.canvas.focus();
    }
    update();
  });
}
