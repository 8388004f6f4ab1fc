// <wuziqi-import> takes games that are picked, pasted or dropped anywhere on the page, sends them
// file by file, and reports what became of them.

import { find, html } from "../layout/dom.js";
import { offline, refresh } from "./live.js";
import { filesOf, isBackup, refused, send } from "./upload.js";

/** @import { ImportReport } from "./messages.js" */
/** @import { Upload } from "./upload.js" */

const COUNTS = /** @type {const} */ (["added", "known", "broken"]);

export class Import extends HTMLElement {
  #dialog = find(this, "dialog", HTMLDialogElement);
  #picker = find(this, "[type=file]", HTMLInputElement);
  #text = find(this, "textarea", HTMLTextAreaElement);
  #progress = find(this, "progress", HTMLProgressElement);
  #stop = new AbortController();
  /** @type {Upload[]} All of this run. Files that arrive during it join the end. */
  #uploads = [];
  /** What the server has stored of the file that is on its way. */
  #stored = { added: 0, known: 0 };

  connectedCallback() {
    find(this, ".choose", HTMLElement).addEventListener("click", () => this.#choose(false));
    find(this, ".choose-folder", HTMLElement).addEventListener("click", () => this.#choose(true));
    find(this, ".stop", HTMLElement).addEventListener("click", () => this.#stop.abort());
    this.#picker.addEventListener("change", () => {
      const files = [...(this.#picker.files ?? [])].map((file) => ({
        path: file.webkitRelativePath || file.name,
        content: file,
      }));
      this.#add(files.filter(({ path }) => !path.includes("/.")));
      this.#picker.value = "";
    });
    find(this, ".paste", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#add([{ path: "", content: new Blob([this.#text.value]) }]);
    });
    document.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.open();
    });
    document.addEventListener("drop", (event) => this.#take(event, event.dataTransfer));
    document.addEventListener("paste", (event) => this.#take(event, event.clipboardData));
  }

  open() {
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** @param {boolean} isFolder */
  #choose(isFolder) {
    this.#picker.webkitdirectory = isFolder;
    this.#picker.click();
  }

  /**
   * Text waits in the dialog to be confirmed, since a stray paste should add nothing.
   *
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  async #take(event, transfer) {
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    if (transfer?.files.length) {
      event.preventDefault();
      this.#add(await filesOf(transfer));
    } else if (transfer?.getData("text") && !isInField) {
      event.preventDefault();
      this.#text.value = transfer.getData("text");
      this.open();
      find(this, ".paste button", HTMLElement).focus();
    }
  }

  /** @param {Upload[]} uploads */
  async #add(uploads) {
    const isRunning = this.#uploads.length > 0;
    for (const upload of uploads) this.#uploads.push(upload);
    this.open();
    if (isRunning || uploads.length === 0) return;
    this.#stop = new AbortController();
    this.#showBusy(true);
    const reports = await this.#sendAll();
    this.#uploads = [];
    await refresh();
    this.#showBusy(false);
    this.#showReports(reports);
    this.open();
  }

  async #sendAll() {
    /** @type {[string, ImportReport][]} */
    const reports = [];
    let sent = 0;
    for (const upload of this.#uploads) {
      const name = upload.path || (this.dataset.pasted ?? "");
      this.#stored = { added: 0, known: 0 };
      try {
        this.#stop.signal.throwIfAborted();
        reports.push([name, await this.#send(upload, sent)]);
        sent += upload.content.size;
        if (this.#stop.signal.aborted) break;
      } catch {
        const reason = this.#stop.signal.aborted ? (this.dataset.stopped ?? "") : offline();
        reports.push([name, { ...refused(reason), broken: 0, ...this.#stored }]);
        break;
      }
    }
    return reports;
  }

  /**
   * @param {Upload} upload
   * @param {number} sent the bytes of the files before it
   */
  async #send({ path, content }, sent) {
    const { dataset } = this;
    const [route, limit, tooLarge] = (await isBackup(content))
      ? ["backup", dataset.backupLimit, dataset.backupTooLarge]
      : ["import", dataset.limit, dataset.tooLarge];
    if (content.size > Number(limit)) return refused(tooLarge ?? "");
    /** @param {string} name */
    const chosen = (name) => find(this, `[name=${name}]`, HTMLSelectElement).value;
    const encoding = path ? chosen("encoding") : "utf-8";
    const query = new URLSearchParams({ name: path, rule: chosen("rule"), encoding });
    this.#progress.max = this.#uploads.reduce((sum, { content }) => sum + content.size, 1);
    const report = await send(
      content,
      `/games/${route}?${query}`,
      this.#stop.signal,
      ({ percent, added, known }) => {
        this.#stored = { added, known };
        this.#progress.value = sent + (percent / 100) * content.size;
      },
    );
    if (!path && report.errors.length === 0) this.#text.value = "";
    return report;
  }

  /** @param {boolean} isBusy */
  #showBusy(isBusy) {
    this.#progress.removeAttribute("value");
    find(this, ".busy", HTMLElement).hidden = !isBusy;
    find(this, ".report", HTMLElement).hidden = isBusy;
  }

  /** @param {[string, ImportReport][]} reports */
  #showReports(reports) {
    for (const count of COUNTS) {
      const sum = reports.reduce((sum, [, report]) => sum + report[count], 0);
      const figure = find(this, `[data-count=${count}]`, HTMLElement);
      figure.textContent = sum.toLocaleString(document.documentElement.lang);
      figure.classList.toggle("some", sum > 0);
    }
    /** @type {(kind: string, name: string, sentence: string) => HTMLElement} */
    const item = (kind, name, sentence) =>
      html("li", { class: kind }, html("b", {}, `${name}: `), sentence);
    const list = find(this, ".remarks", HTMLElement);
    list.replaceChildren();
    /** @type {Map<string, { first: string, others: number }>} A note that many files share is shown once. */
    const notes = new Map();
    for (const [name, report] of reports) {
      list.append(...report.errors.map((error) => item("error", name, error)));
      for (const note of new Set(report.notes)) {
        const { first, others } = notes.get(note) ?? { first: name, others: -1 };
        notes.set(note, { first, others: others + 1 });
      }
    }
    for (const [note, { first, others }] of notes) {
      list.append(item("note", others ? `${first} +${others}` : first, note));
    }
    find(this, ".report", HTMLElement).scrollIntoView({ block: "nearest" });
  }
}

customElements.define("wuziqi-import", Import);
