// Opens the file, and joins the page's parts to the work in hand.

import { ask } from "./api.js";
import { byId, refill } from "./dom.js";
import { drawForm, problemNote, updateForm } from "./form.js";
import { drawPreview, setUpPreview } from "./preview.js";
import { Work } from "./work.js";

function fail(error) {
  byId("alert").textContent = error.message;
  byId("alert").hidden = false;
}

const file = await ask("file").catch((error) => {
  fail(error);
  throw error;
});
const work = new Work(file);
let showsYaml = false;

function draw(redraw) {
  const fitsTheForm = Boolean(work.shown.values);
  showsYaml ||= !fitsTheForm;
  byId("yaml").hidden = !showsYaml;
  byId("form").hidden = byId("ships").hidden = showsYaml;
  byId("show-yaml").setAttribute("aria-pressed", showsYaml);
  byId("show-form").setAttribute("aria-pressed", !showsYaml);
  byId("show-form").disabled = !fitsTheForm;
  byId("show-form").title = fitsTheForm ? "" : "The form needs one YAML document that can be read.";
  if (showsYaml) {
    if (redraw || document.activeElement !== byId("source")) byId("source").value = work.text;
    const notes = work.shown.problems.map((each) => problemNote(each, each.line ? `Line ${each.line}: ` : ""));
    refill(byId("source-problems"), notes);
  } else {
    if (redraw) drawForm(work);
    updateForm(work);
  }
  drawPreview(work);
  drawStatus();
}

function drawStatus() {
  byId("status").textContent = work.isUnsaved ? "Unsaved changes" : work.version ? "Saved" : "Not saved yet";
  byId("undo").disabled = !work.done.length;
  byId("redo").disabled = !work.undone.length;
  document.title = `${work.isUnsaved ? "• " : ""}${file.name} – playaids`;
}

async function save(overwrite = false) {
  await work.settled();
  const { text, version } = work;
  try {
    work.markSaved(text, (await ask("save", { text, version, overwrite })).version);
    drawStatus();
  } catch (error) {
    if (error.status !== 409) return fail(error);
    byId("conflict").returnValue = "";
    byId("conflict").showModal();
  }
}

byId("conflict").onclose = async ({ target }) => {
  if (target.returnValue === "overwrite") await save(true);
  if (target.returnValue === "load") {
    const { text, version } = await ask("file");
    work.markSaved(text, version);
    await work.setText(text);
  }
};

async function show(yaml) {
  await work.settled();
  showsYaml = yaml;
  draw(true);
}

const undo = () => work.step(work.done, work.undone);
const redo = () => work.step(work.undone, work.done);
byId("file-name").textContent = file.name;
byId("undo").onclick = undo;
byId("redo").onclick = redo;
byId("save").onclick = () => save();
byId("show-form").onclick = () => show(false);
byId("show-yaml").onclick = () => show(true);
byId("source").oninput = ({ target }) => work.setText(target.value, { isTyped: true });
addEventListener("keydown", (event) => {
  const action = { s: () => save(), y: redo, z: event.shiftKey ? redo : undo }[event.key.toLowerCase()];
  if (action && (event.ctrlKey || event.metaKey) && !event.altKey) {
    event.preventDefault();
    action();
  }
});
addEventListener("beforeunload", (event) => {
  if (work.isUnsaved || (work.settled() && work.done.length)) event.preventDefault();
});
work.addEventListener("shown", ({ detail }) => {
  byId("alert").hidden = true;
  draw(detail.redraw);
});
work.addEventListener("failed", ({ detail }) => fail(detail));
setUpPreview(work, fail);
work.refresh({ redraw: true });
