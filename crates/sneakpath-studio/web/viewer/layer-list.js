// The panel that switches layers, with the legend of each that is on.

import { fill, h } from "./dom.js";

/** @import { Layer, Viewer } from "./viewer.js" */

/**
 * To be called once every listed layer has been added.
 * @param {Viewer} viewer
 */
export function addLayerList(viewer) {
  const panel = viewer.shell.addPanel("Layers");
  for (const group of ["Routes", "Guards", "Level"]) {
    const layers = viewer.layers.filter((layer) => layer.name && layer.group === group);
    panel.append(h("section", {}, h("h2", {}, group), ...layers.map((layer) => row(viewer, layer))));
  }
  viewer.shell.stage.append(mapLegend(viewer));
}

/**
 * @param {Viewer} viewer
 * @param {Layer} layer
 */
function row(viewer, layer) {
  const box = h("input", { type: "checkbox", change: () => viewer.switchLayer(layer, box.checked) });
  const [state, legend] = [h("small", { "aria-hidden": "true" }), h("div", { class: "legend" })];
  const show = () => {
    const isMissing = layer.needs !== undefined && viewer.parts.get(layer.needs) === undefined;
    const isStale = layer.needs !== undefined && viewer.parts.isStale(layer.needs);
    box.checked = Boolean(layer.isOn);
    const word = isStale || (isMissing && viewer.isWorking) ? "working…" : isMissing ? "none" : "";
    if (state.textContent !== word) state.textContent = word;
    fill(legend, layer.isOn && !isMissing && layer.legend?.());
  };
  for (const signal of [viewer.layersChanged, viewer.workChanged, viewer.theme.changed]) signal.listen(show);
  viewer.parts.watch([layer.needs ?? "cast"], show);
  return h("div", { class: "layer" }, h("label", {}, box, h("span", {}, layer.name), state), legend);
}

/**
 * The legend of the map that colours the floor, on the plan itself.
 * @param {Viewer} viewer
 */
function mapLegend(viewer) {
  const box = h("div", { class: "float map-legend" });
  const show = () => {
    const layer = viewer.layers.find((layer) => layer.isMap && viewer.isDrawn(layer));
    box.hidden = !layer;
    fill(box, h("b", {}, layer?.name), layer?.legend?.());
  };
  for (const signal of [viewer.layersChanged, viewer.modeChanged, viewer.theme.changed]) signal.listen(show);
  viewer.parts.watch(
    viewer.layers.flatMap(({ isMap, needs }) => (isMap && needs ? [needs] : [])),
    show,
  );
  return box;
}
