// Everything in the level as a list to search, select from and add to.

import { h, number } from "../../../viewer/dom.js";
import { GROUND, middleOf, placeOf } from "../../../viewer/level.js";
import { getAt } from "../../tree.js";
import { menu } from "../fields/chosen.js";
import { paged } from "../fields/list.js";
import { command, fold, keyed, remark, setText, together } from "../fields/row.js";
import { addThing } from "../making.js";
import { LEVEL, schemaAt } from "../schema.js";

/** @import { Point } from "../../../viewer/level.js" */
/** @import { Editor } from "../../editor.js" */
/** @import { Path } from "../../tree.js" */
/** @import { Field } from "../fields/row.js" */
/** @import { Inspector } from "../inspector.js" */

/** Rules have a panel of their own. */
export const KINDS = Object.keys(LEVEL.properties).filter(
  (key) => key !== "rule" && schemaAt([key, 0]).properties,
);
/** A longer list is shut at first. */
const FEW = 8;

/** @type {(editor: Editor, path: Path) => string} */
export function nameAt({ level }, path) {
  const index = path.at(-1);
  return String(
    getAt(level, [...path, "name"]) ??
      `${schemaAt(path).title}${typeof index === "number" ? ` ${index + 1}` : ""}`,
  );
}

/** @type {(editor: Editor, path: Path) => { at?: Point, floor?: string }} */
function placeAt({ level }, path) {
  const thing = getAt(level, path) ?? {};
  const spot = thing.route?.[0] ?? thing.at ?? thing.start ?? thing.from ?? thing.near;
  const floor = path[0] === "floor" ? thing.name : thing.floor;
  if (spot) return { floor, ...placeOf(spot) };
  return thing.rect || thing.polygon ? { at: middleOf(thing), floor } : {};
}

/** @type {(editor: Editor, path: Path) => void} Selects a thing, and shows where it is. */
export function goTo(editor, path) {
  const { at, floor } = placeAt(editor, path);
  const isEverywhere = !floor && (path[0] === "zone" || path[0] === "wall");
  editor.select([path]);
  if (at) editor.viewer.jumpTo({ at, on: isEverywhere ? undefined : (floor ?? 0) });
}

/** @type {(editor: Editor, path: () => Path) => Field} */
function entry(editor, path) {
  const [name, place] = [h("span", { class: "name" }), h("small")];
  const element = h(
    "button",
    { type: "button", class: "thing", click: () => goTo(editor, path()) },
    name,
    place,
  );
  const update = () => {
    const { at, floor } = placeAt(editor, path());
    const elevation = getAt(editor.level, [...path(), "elevation"]);
    setText(name, nameAt(editor, path()));
    const point = at?.map((value) => number(Number(value))).join(", ") ?? "";
    setText(place, elevation ? `${elevation} m up` : floor && floor !== GROUND ? floor : point);
  };
  return { element, update };
}

/**
 * The things of one kind.
 * @param {Editor} editor
 * @param {string} kind
 */
export const thingsOf = (editor, kind) =>
  paged(
    () => getAt(editor.level, [kind])?.length ?? 0,
    (index) => entry(editor, () => [kind, index]),
  );

/** @type {(editor: Editor, query: string) => Path[]} Those whose kind, name or floor has every word. */
function search(editor, query) {
  const words = query.toLowerCase().split(/\s+/);
  /** @type {(kind: string) => Path[]} */
  const pathsOf = (kind) => [...(getAt(editor.level, [kind]) ?? []).keys()].map((index) => [kind, index]);
  return [["player"], ["goal"], ...KINDS.flatMap(pathsOf)].filter((path) => {
    const text =
      `${path[0]} ${nameAt(editor, path)} ${getAt(editor.level, [...path, "floor"]) ?? ""}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

/** @type {(inspector: Inspector) => Field} */
export function contents(inspector) {
  const { editor } = inspector;
  const box = h("input", {
    type: "search",
    "aria-label": "Search the level",
    placeholder: "Search the level",
  });
  /** @type {Path[]} */
  let found = [];
  const results = together([
    paged(
      () => found.length,
      (index) => entry(editor, () => found[index]),
    ),
    keyed(
      () => !found.length,
      () => remark("Nothing has that name."),
    ),
  ]);
  const groups = KINDS.map((kind) => {
    const count = () => getAt(editor.level, [kind])?.length ?? 0;
    const head = {
      title: () => schemaAt([kind]).title ?? "",
      aside: () => count().toLocaleString("en-GB"),
      id: kind,
    };
    return keyed(
      () => count() > 0,
      () => fold({ ...head, isOpen: count() <= FEW }, () => thingsOf(editor, kind)),
    );
  });
  const everything = together([entry(editor, () => ["player"]), entry(editor, () => ["goal"]), ...groups]);
  const list = keyed(
    () => (box.value.trim() ? "found" : "all"),
    (key) => (key === "all" ? everything : results),
  );

  let chosen = 0;
  const texts = KINDS.map((kind) => schemaAt([kind, 0]).title ?? "");
  const kinds = menu(
    "Kind of thing to add",
    () => ({ texts, chosen, isDisabled: editor.isReadOnly }),
    (index) => (chosen = index),
  );
  const add = h("button", { type: "button", click: () => addThing(inspector, KINDS[chosen]) }, "Add");
  const adding = together([kinds, command(() => editor.isReadOnly, add)], h("div", { class: "adding" }));
  const all = together([list], h("section", { class: "contents" }, box, adding.element));
  const update = () => {
    found = box.value.trim() ? search(editor, box.value.trim()) : [];
    adding.update();
    all.update();
  };
  box.addEventListener("input", update);
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !found.length) return;
    event.preventDefault();
    goTo(editor, found[0]);
  });
  return { element: all.element, update };
}
