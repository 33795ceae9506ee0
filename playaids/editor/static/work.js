// The work in hand: the YAML text, its history, and what the server last made of it.

import { ask } from "./api.js";

export class Work extends EventTarget {
  shown = { problems: [] };
  view = {};
  ship = null; // the index of the ship in the form, or null for the fleet
  undone = [];
  done = [];
  lastGood = null;
  schemas = {};
  #edits = [];
  #typingIn = null;
  #wanted = null;
  #running = null;

  constructor(file) {
    super();
    this.text = file.text;
    this.games = file.games;
    this.markSaved(file.text, file.version);
  }

  markSaved(text, version) {
    this.savedText = text;
    this.version = version;
  }

  get isUnsaved() {
    return this.text !== this.savedText || this.#edits.length > 0;
  }

  get schema() {
    return this.schemas[this.shown.game];
  }

  // Keystrokes in one field make one step of undo, and leave the form as it is.
  type(path, value) {
    const edit = value === "" ? { op: "remove", path } : { op: "put", path, value };
    this.#edits = this.#edits.filter((each) => !each.isTyped || `${each.path}` !== `${path}`);
    this.#edits.push({ ...edit, isTyped: true });
    return this.refresh({ follow: true });
  }

  change(...edits) {
    this.#edits.push(...edits);
    return this.refresh({ follow: true, redraw: true });
  }

  setText(text, { isTyped = false } = {}) {
    this.#record(text, isTyped ? "source" : null);
    return this.refresh({ redraw: !isTyped });
  }

  async step(from, to) {
    await this.settled();
    if (!from.length) return;
    to.push({ text: this.text, ship: this.ship });
    Object.assign(this, from.pop());
    this.#typingIn = null;
    await this.refresh({ redraw: true });
  }

  settled() {
    return this.#running;
  }

  // One request at a time; whatever is asked for meanwhile goes together in the next.
  refresh(wanted = {}) {
    const before = this.#wanted ?? {};
    this.#wanted = { follow: wanted.follow, redraw: before.redraw || wanted.redraw };
    this.#running ??= this.#run().finally(() => (this.#running = null));
    return this.#running;
  }

  #record(text, typingIn, ship = this.ship) {
    if (text === this.text) return;
    if (!typingIn || typingIn !== this.#typingIn) this.done.push({ text: this.text, ship });
    this.#typingIn = typingIn;
    this.undone.length = 0;
    this.text = text;
  }

  async #run() {
    while (this.#wanted) {
      const [wanted, edits, text, view] = [this.#wanted, this.#edits, this.text, this.view];
      [this.#wanted, this.#edits] = [null, []];
      try {
        const follow = wanted.follow ? this.ship : null;
        const shown = await ask("change", { text, edits, view, follow, last_good: this.lastGood });
        if (shown.game) this.schemas[shown.game] ??= await ask(`schema/${shown.game}`);
        if (edits.length) {
          const typingIn = edits.every((edit) => edit.isTyped) ? `${edits.at(-1).path}` : null;
          const [key, ship] = edits[0].path ?? [];
          this.#record(shown.text, typingIn, key === "ships" ? ship : this.ship);
        }
        if (shown.is_good) this.lastGood = shown.text;
        if (shown.preview && view === this.view) {
          this.view = { ...view, aid: shown.preview.aid, page: shown.preview.page };
        }
        this.shown = shown;
        // A form drawn from this answer would lose what has been typed since.
        if (wanted.redraw && this.#wanted) this.#wanted.redraw = true;
        const redraw = wanted.redraw && !this.#wanted;
        this.dispatchEvent(new CustomEvent("shown", { detail: { redraw } }));
      } catch (error) {
        this.dispatchEvent(new CustomEvent("failed", { detail: error }));
      }
    }
  }
}
