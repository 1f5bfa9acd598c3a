// A list that can be added to, reordered and shortened.

import { h, icon, iconButton, number } from "../../../viewer/dom.js";
import { nextItem } from "../making.js";
import { inForce } from "../slot.js";
import { command, focusOn, fold, row, together } from "./row.js";

/** @import { Slot } from "../slot.js" */
/** @import { Field } from "./row.js" */

export const [PLUS, CROSS] = ["M6 12h12M12 6v12", "M7 7l10 10M17 7L7 17"];
/** How many items are shown before more are asked for. */
const PAGE = 50;

/**
 * Fields for the first of `count` items, and a button for more. They come and go only at the end.
 * @template {Field} Item
 * @param {() => number} count
 * @param {(index: number) => Item} make
 */
export function paged(count, make) {
  /** @type {Item[]} */
  const items = [];
  let most = PAGE;
  /** @param {number} index */
  const reach = (index) => {
    most = Math.max(most, index + 1);
    update();
    return items[index];
  };
  const more = h(
    "button",
    { type: "button", class: "plain", click: () => reach(most + PAGE - 1) },
    "Show more",
  );
  const update = () => {
    const all = count();
    while (items.length > Math.min(all, most)) items.pop()?.element.remove();
    while (items.length < Math.min(all, most)) more.before(items[items.push(make(items.length)) - 1].element);
    more.hidden = all <= most;
    if (!more.hidden) more.textContent = `Show more (${(all - most).toLocaleString("en-GB")} left)`;
    for (const item of items) item.update();
  };
  return { element: h("div", {}, more), update, reach };
}

/** @type {(item: any) => string} A stop's place and wait, or a shape's range. */
function summary({ at, wait, range }) {
  if (!Array.isArray(at)) return `${range} m`;
  return `${at.map((value) => number(Number(value), 2)).join(", ")} m${wait ? ` · ${wait} s` : ""}`;
}

/**
 * @param {Slot} slot
 * @param {(slot: Slot, title: string) => Field} fieldOf
 * @returns {Field}
 */
export function listField(slot, fieldOf) {
  const { items: schema, minItems = 0, maxItems = Infinity } = slot.schema;
  const count = () => slot.cells().map(inForce)[0]?.length ?? 0;
  /** @type {(change: (list: any[]) => unknown[]) => void} */
  const edit = (change) =>
    slot.edit((cell) => {
      const list = change(inForce(cell) ?? []);
      return list.length || cell.usual?.length ? list : undefined;
    });

  /** @type {(index: number) => Field & { open?(): void }} */
  const item = (index) => {
    const own = slot.item(index);
    const remove = iconButton(`Remove ${own.label}`, CROSS, () => {
      edit((list) => list.toSpliced(index, 1));
      if (!remove.isConnected || remove.disabled) adder.focus();
    });
    const tools = [command(() => slot.isLocked() || count() <= minItems, remove)];
    if (!schema.properties)
      return together([fieldOf(own, `${index + 1}`), ...tools], h("div", { class: "entry" }));
    /** @type {(way: string, to: number, path: string) => Field} */
    const mover = (way, to, path) => {
      const move = () => {
        edit((list) => list.with(index, list[to]).with(to, list[index]));
        list.reach(to).element.querySelector("button")?.focus();
        focusOn(list.element, `Move ${slot.item(to).label} ${way}`);
      };
      return command(
        () => slot.isLocked() || to < 0 || to >= count(),
        iconButton(`Move ${own.label} ${way}`, path, move),
      );
    };
    tools.unshift(mover("up", index - 1, "M7 14l5-5 5 5"), mover("down", index + 1, "M7 10l5 5 5-5"));
    const title = () => String(own.read().shown?.name ?? `${schema.title} ${index + 1}`);
    const aside = () => summary(own.read().shown ?? {});
    return fold({ title, aside, paths: own.paths, tools }, () => fieldOf(own, ""));
  };
  const list = paged(count, item);
  const add = () => {
    edit((list) => [...list, nextItem(list, schema)]);
    list.reach(count() - 1).open?.();
  };
  const words = `Add a ${schema.title.toLowerCase()}`;
  const adder = h(
    "button",
    { type: "button", class: "plain", "aria-label": `${slot.label}: ${words}`, click: add },
    icon(PLUS),
    words,
  );
  const all = together(
    [list, command(() => slot.isLocked() || count() >= maxItems, adder)],
    h("div", { class: "list" }),
  );
  return row(slot, () => all, { isWide: true });
}
