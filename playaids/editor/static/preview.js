// The printed page, its controls, and downloads. An SVG in an <img> can run and fetch nothing.

import { request } from "./api.js";
import { button, byId, el, option, refill, worded } from "./dom.js";

const OPTIONS = ["paper", "sides", "ink"];
let drawn = null;

export function setUpPreview(work, fail) {
  for (const name of OPTIONS) byId(name).onchange = () => look(work, { [name]: byId(name).value });
  byId("previous").onclick = () => look(work, { page: work.view.page - 1 });
  byId("next").onclick = () => look(work, { page: work.view.page + 1 });
  byId("download-aid").onclick = () => download(work, false).catch(fail);
  byId("download-kit").onclick = () => download(work, true).catch(fail);
}

function look(work, changes) {
  work.view = { ...work.view, ...changes };
  work.refresh();
}

export function drawPreview(work) {
  const { preview, is_good: isGood } = work.shown;
  const { aids = [], page = 0, pages = 0, svg = null } = preview ?? {};
  const tab = (aid) => button(worded(aid), () => look(work, { aid, page: 0 }), { id: `aid-${aid}`, "aria-pressed": aid === preview.aid });
  refill(byId("aids"), aids.map(tab));
  for (const name of OPTIONS) {
    const select = byId(name);
    const names = work.schema?.properties.print.properties[name].examples;
    if (names && !select.length) select.append(...names.map((each) => option(each, worded(each))));
    if (preview) select.value = work.view[name] ?? preview[name];
  }
  byId("page-number").textContent = pages ? `${page + 1} of ${pages}` : "";
  byId("previous").disabled = page < 1;
  byId("next").disabled = page >= pages - 1;
  byId("download-aid").disabled = byId("download-kit").disabled = !(isGood && pages);
  byId("use").textContent = pages ? `Print at 100%, ${preview.use}.` : "";
  byId("stale").hidden = isGood || !svg;
  byId("sheet").hidden = !svg;
  byId("no-sheet").hidden = Boolean(svg);
  if (svg && svg !== drawn) {
    const old = byId("sheet").src;
    byId("sheet").src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    byId("sheet").alt = `${worded(preview.aid)}, page ${page + 1} of ${pages}`;
    URL.revokeObjectURL(old);
  }
  drawn = svg;
}

async function download(work, wholeKit) {
  await work.settled();
  const response = await request("download", { text: work.text, view: work.view, whole_kit: wholeKit });
  const href = URL.createObjectURL(await response.blob());
  const stem = byId("file-name").textContent.replace(/\.\w+$/, "");
  el("a", { href, download: `${stem}-${wholeKit ? "kit" : work.view.aid}.pdf` }).click();
}
