// A control for each kind of value in a schema. No game is known here.

import { button, el, option, refill, worded } from "./dom.js";

const LAST = ["copies", "picture", "notes"];

export const idOf = (path) => `at-${path.join("-")}`;
export const problemsAt = (path) => el("div", { id: `${idOf(path)}-problems`, class: "problems", "aria-live": "polite" });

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
  if (schema.properties && !isShorthand) return group(schema, path, fieldsOf(work, schema, path, value));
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
  );
  // The problems take a row of their own below, so that no field moves while it is typed in.
  return [cell, problemsAt(path)];
}

function control(work, schema, path, value) {
  const kind = schema["x-field"];
  const shown = Array.isArray(value) ? value.join(", ") : (value ?? "");
  const takesSeveral = kind === "text" && schema.type?.includes("array");
  let input;
  if (kind === "choice" || kind === "flag") {
    const labels = kind === "flag" ? { true: "yes", false: "no" } : {};
    const names = new Set([...schema.examples.map(String), shown].filter(Boolean));
    const unset = schema.default === undefined ? "–" : `${labels[schema.default] ?? schema.default} (usual)`;
    input = el("select", {}, option("", unset), [...names].map((name) => option(name, labels[name])));
  } else if (kind === "notes") {
    input = el("textarea", { rows: 2 });
  } else {
    const inputmode = kind === "whole" ? "numeric" : undefined;
    input = el("input", { type: "text", inputmode, placeholder: schema.default, autocomplete: "off" });
  }
  input.value = shown;
  input.oninput = () => {
    const isList = takesSeveral && input.value.includes(", ");
    work.type(path, isList ? input.value.split(", ").filter(Boolean) : input.value);
  };
  return input;
}

function suggestions(input, examples) {
  input.setAttribute("list", `${input.id}-examples`);
  return el("datalist", { id: `${input.id}-examples` }, examples.map((name) => option(name)));
}

function withPicker(input) {
  const picker = el("input", { type: "color", "aria-label": "Pick a colour" });
  const follow = () => {
    const canvas = document.createElement("canvas").getContext("2d");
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
  const rows = items.map((item, index) => {
    const at = [...path, index];
    const remove = button("Remove", () => work.change({ op: "remove", path: at }), {
      "aria-label": `Remove ${item?.name ?? index + 1} from ${name}`,
    });
    return el("div", { class: "item" }, problemsAt(at), fieldsOf(work, schema.items, at, item), remove);
  });
  const [key, first] = Object.entries(schema.items.properties)[0];
  const fresh = { [key]: String(first.examples?.[0] ?? `New ${items.length + 1}`) };
  const add = async () => {
    await work.change({ op: "put", path: [...path, items.length], value: fresh });
    document.getElementById(idOf([...path, items.length, key]))?.select?.();
  };
  return group(schema, path, rows, button(`Add to ${name}`, add, { class: "quiet" }));
}

// Things picked from a list, each with a count: a ship's guns on one facing.
function tally(work, schema, path, entries) {
  const [id, label, isCounted] = [idOf(path), worded(path.at(-1)), schema["x-field"] === "tally"];
  const own = (work.shown.values[schema["x-also"]] ?? []).map((each) => each?.name);
  const names = [...new Set([...schema.examples, ...own.filter(Boolean)])];
  const choices = (chosen) => [...new Set([...names, chosen])].filter(Boolean).map((name) => option(name, worded(name)));
  const rows = el("div");
  const send = () => {
    const typed = entries.map(({ count, name }) => (isCounted ? `${count || 0} ${name}` : name));
    work.type(path, typed.some((text) => text.includes(",")) ? typed : typed.join(", "));
  };
  const restack = (focus) => {
    refill(rows, entries.map(row), adder());
    document.getElementById(focus)?.focus();
    send();
  };
  function row(entry, index) {
    const what = `${label} ${index + 1}`;
    const count = el("input", { type: "number", min: 0, id: `${id}-${index}`, "aria-label": `${what}: how many` });
    const name = el("select", { "aria-label": `${what}: which` }, choices(entry.name));
    [count.value, name.value] = [entry.count, entry.name];
    count.oninput = name.oninput = () => {
      Object.assign(entry, { count: count.value, name: name.value });
      send();
    };
    const remove = () => entries.splice(index, 1) && restack(id);
    return el("div", { class: "row" }, isCounted && count, name, button("×", remove, { "aria-label": `Remove ${what}` }));
  }
  function adder() {
    const select = el("select", { id, class: "adder", "aria-label": `Add to ${label}`, title: schema.description }, option("", "Add…"), choices());
    select.onchange = () => entries.push({ count: "1", name: select.value }) && restack(isCounted ? `${id}-${entries.length - 1}` : id);
    return select;
  }
  rows.append(...entries.map(row), adder());
  return el("div", { class: "field tally" }, el("span", { class: "label" }, label), rows, problemsAt(path));
}
