// A control for each kind of value in a schema. No game is known here.

import { button, byId, el, option, refill, worded } from "./dom.js";

const LAST = ["copies", "picture", "notes"];
const FLAGS = { yes: "true", true: "true", no: "false", false: "false" };

export const idOf = (path) => `at-${path.join("-")}`;
export const problemsAt = (path) =>
  el("div", { id: `${idOf(path)}-problems`, class: "problems", "aria-live": "polite" });

// The keys of an object, with each run of plain values side by side in a grid.
export function fieldsOf(work, schema, path, values, leftOut = []) {
  const keys = Object.keys(schema.properties).filter((key) => !leftOut.includes(key));
  keys.sort((a, b) => LAST.indexOf(a) - LAST.indexOf(b));
  const runs = el("div", { class: "runs" });
  for (const key of keys) {
    const made = field(work, schema.properties[key], [...path, key], values?.[key]);
    if (!Array.isArray(made)) runs.append(made);
    else if (runs.lastChild?.className === "fields") runs.lastChild.append(...made);
    else runs.append(el("div", { class: "fields" }, made));
  }
  return runs;
}

function field(work, schema, path, value) {
  const kind = schema["x-field"];
  if (kind === "list") return list(work, schema, path, value ?? []);
  if (kind === "tally" || kind === "set") return tally(work, schema, path, value ?? []);
  const isShorthand = typeof value === "string" || Array.isArray(value);
  if (schema.properties && !isShorthand)
    return group(schema, path, fieldsOf(work, schema, path, value));
  const id = idOf(path);
  const input = control(work, schema, path, value);
  input.id = id;
  input.setAttribute("aria-describedby", `${id}-help ${id}-problems`);
  const cell = el(
    "div",
    { class: kind === "notes" ? "field wide" : "field" },
    el("label", { for: id }, worded(path.at(-1))),
    kind === "colour" ? withPicker(input) : input,
    schema.examples && kind === "text" && suggestions(input, schema.examples),
    el("small", { id: `${id}-help` }, schema.description),
    schema.properties && inParts(work, { op: "clear", path }),
  );
  // The problems take a row of their own below, so that no field moves while it is typed in.
  return [cell, problemsAt(path)];
}

// The way from a shorthand, which has one field, to a field for each of its parts.
function inParts(work, edit) {
  return button("Give it in parts", () => work.change([edit]), { class: "quiet" });
}

function control(work, schema, path, value) {
  const kind = schema["x-field"];
  const typed = Array.isArray(value) ? value.join(", ") : (value ?? "");
  const shown = (kind === "flag" && FLAGS[typed.toLowerCase()]) || typed;
  const takesSeveral = kind === "text" && schema.type?.includes("array");
  let input;
  if (kind === "choice" || kind === "flag") {
    const labels = kind === "flag" ? { true: "yes", false: "no" } : {};
    const names = new Set([...schema.examples.map(String), shown].filter(Boolean));
    const unset =
      schema.default === undefined ? "–" : `${labels[schema.default] ?? schema.default} (usual)`;
    input = el(
      "select",
      {},
      option("", unset),
      [...names].map((name) => option(name, labels[name])),
    );
  } else if (kind === "notes") {
    input = el("textarea", { rows: 2 });
  } else {
    const inputmode = kind === "whole" ? "numeric" : undefined;
    input = el("input", {
      type: "text",
      inputmode,
      placeholder: schema.default,
      autocomplete: "off",
    });
  }
  input.value = shown;
  input.oninput = () => {
    const isList = takesSeveral && /, |,.*,/.test(input.value); // "1,5" may be one number
    const parts = input.value.split(",").map((part) => part.trim());
    work.type(path, isList ? parts.filter(Boolean) : input.value.trim());
  };
  return input;
}

function suggestions(input, examples) {
  input.setAttribute("list", `${input.id}-examples`);
  return el(
    "datalist",
    { id: `${input.id}-examples` },
    examples.map((name) => option(name)),
  );
}

function withPicker(input) {
  const picker = el("input", { type: "color", "aria-label": "Pick a colour" });
  const follow = () => {
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.fillStyle = "white"; // stays if the field holds no colour
    canvas.fillStyle = input.value;
    picker.value = canvas.fillStyle;
  };
  input.addEventListener("input", follow);
  picker.oninput = () => {
    input.value = picker.value;
    input.oninput();
  };
  follow();
  return el("div", { class: "row" }, input, picker);
}

function group(schema, path, ...contents) {
  const help = schema.description && el("small", {}, schema.description);
  const legend = el("legend", {}, worded(path.at(-1)));
  return el("fieldset", {}, legend, help, problemsAt(path), ...contents);
}

function list(work, schema, path, items) {
  const name = worded(path.at(-1)).toLowerCase();
  const [key, first] = Object.entries(schema.items.properties)[0];
  const adder = `${idOf(path)}-add`;
  const rows = items.map((item, index) => {
    const at = [...path, index];
    const remove = async (event) => {
      if (event.detail > 1) return;
      await work.change([{ op: "remove", path: at }]);
      byId(adder)?.focus({ preventScroll: true });
    };
    const fields =
      typeof item === "string"
        ? el(
            "div",
            { class: "row" },
            el("b", {}, item),
            inParts(work, { op: "put", path: at, value: { [key]: item } }),
          )
        : fieldsOf(work, schema.items, at, item);
    const label = `Remove ${item?.name ?? index + 1} from ${name}`;
    return el(
      "div",
      { class: "item" },
      problemsAt(at),
      fields,
      button("Remove", remove, { "aria-label": label }),
    );
  });
  const add = async () => {
    const value = { [key]: String(first.examples?.[0] ?? `New ${items.length + 1}`) };
    await work.change([{ op: "put", path: [...path, items.length], value }]);
    const input = byId(idOf([...path, items.length, key]));
    input?.focus();
    input?.select?.();
  };
  return group(schema, path, rows, button(`Add to ${name}`, add, { id: adder, class: "quiet" }));
}

// Things picked from a list, each with a count: a ship's guns on one facing.
function tally(work, schema, path, entries) {
  const [id, label, isCounted] = [idOf(path), worded(path.at(-1)), schema["x-field"] === "tally"];
  const own = (work.shown.values[schema["x-also"]] ?? []).map((each) => each?.name);
  const names = [...new Set([...schema.examples, ...own.filter(Boolean)])];
  const choices = (chosen) =>
    [...new Set([...names, chosen])].filter(Boolean).map((name) => option(name, worded(name)));
  const rows = el("div");
  const send = () => {
    const typed = entries.map(({ count, name }) => (isCounted ? `${count || 0} ${name}` : name));
    work.type(path, typed.some((text) => text.includes(",")) ? typed : typed.join(", "));
  };
  const restack = (focus) => {
    refill(rows, entries.map(row), adder());
    byId(focus)?.focus();
    send();
  };
  function row(entry, index) {
    const what = `${label} ${index + 1}`;
    const count = el("input", {
      type: "number",
      min: 0,
      id: `${id}-${index}`,
      "aria-label": `${what}: how many`,
    });
    const name = el(
      "select",
      { id: `${id}-${index}-name`, "aria-label": `${what}: which` },
      choices(entry.name),
    );
    [count.value, name.value] = [entry.count, entry.name];
    count.oninput = name.oninput = () => {
      Object.assign(entry, { count: count.value, name: name.value });
      send();
    };
    const remove = () => entries.splice(index, 1) && restack(id);
    return el(
      "div",
      { class: "row" },
      isCounted && count,
      name,
      button("×", remove, { "aria-label": `Remove ${what}` }),
    );
  }
  function adder() {
    // An arrow key picks at once, so the focus moves to the new row's list to go on from there.
    const select = el(
      "select",
      { id, class: "adder", "aria-label": `Add to ${label}`, title: schema.description },
      option("", "Add…"),
      choices(),
    );
    select.onchange = () =>
      entries.push({ count: "1", name: select.value }) &&
      restack(`${id}-${entries.length - 1}-name`);
    return select;
  }
  rows.append(...entries.map(row), adder());
  return el(
    "div",
    { class: "field tally" },
    el("span", { class: "label" }, label),
    rows,
    problemsAt(path),
  );
}
