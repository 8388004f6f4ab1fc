// <wuziqi-analysis> is the analysis board: it draws the server's study and sends the reader's commands.

import { Board } from "../board/board.js";
import { onPick } from "../board/pick.js";
import { isFreeKey, onStep } from "../board/steps.js";
import { Explorer } from "../explorer/explorer.js";
import { copyText } from "../layout/clipboard.js";
import { afterFrame, find } from "../layout/dom.js";
import { onSettingsChange, setting } from "../layout/settings.js";
import { playStoneSound } from "../layout/sound.js";
import { Connection } from "../session/connection.js";
import { host } from "../session/host.js";
import { showAddress } from "./address.js";
import { CommentField } from "./comment.js";
import { Dialogs } from "./dialogs.js";
import { EngineCard } from "./engine.js";
import { Moves } from "./moves.js";
import { Panel } from "./panel.js";
import { pictureOfStudy } from "./picture.js";
import { SetUp } from "./set-up.js";
import { Tools } from "./tools.js";
import { showVersions } from "./versions.js";

/** @import { Notice } from "../session/connection.js" */
/** @import { StudyCommand, StudyMessage, StudyOccasion, StudyPhrases, StudyView } from "./messages.js" */

/** @typedef {(command: StudyCommand, topic?: string) => void} Send */
/** @typedef {{ reason: string, lines?: string[][] }} Complaint Why the last try changed nothing. */

/** @type {Record<string, StudyCommand>} */
const KEYS = {
  ArrowUp: { type: "step", step: "previous-variation" },
  ArrowDown: { type: "step", step: "next-variation" },
  Delete: { type: "delete" },
};

class Analysis extends HTMLElement {
  /** @type {StudyPhrases} */
  #phrases = JSON.parse(this.dataset.phrases ?? "");
  /** @type {StudyView | null} */
  #study = null;
  /** @type {Complaint | null} */
  #complaint = null;
  /** Whether a point has been picked on the board since the last news of the study. */
  #hasPicked = false;
  /** @type {(boolean | null)[]} Whether each move of the line is proven to win. */
  #proven = [];
  /** What the page itself has done, until the next news of the study. */
  #notice = "";
  /** Whether the page of its links is to open once the study is saved. */
  #isSharing = false;
  #link = /** @type {"live" | "offline" | "closed"} */ ("live");

  /** @type {Send} */
  #send = (command, topic) => {
    if (new TextEncoder().encode(JSON.stringify(command)).length > this.#phrases.max_bytes) {
      return this.#complain({ reason: this.#phrases.too_long });
    }
    this.#connection.send(command, topic);
    if (topic) this.#drawPanel();
  };

  #board = find(this, "wuziqi-board", Board);
  #moves = find(this, "wuziqi-moves", Moves);
  #panel = new Panel(this);
  #comment = new CommentField(this, this.#send);
  #dialogs = new Dialogs(this, this.#send);
  #engine = new EngineCard(this, this.#phrases, this.#send, () => this.#drawBoard());
  #explorer = find(this, "wuziqi-explorer", Explorer);
  #tools = new Tools(this, this.#send);
  #setUp = new SetUp(this, this.#send);
  /** @type {Connection<StudyCommand, StudyMessage>} */
  #connection = new Connection({
    path: () => this.#socketPath(),
    onMessage: (message) => this.#receive(message),
    onLink: (isOnline) => {
      this.#link = isOnline ? "live" : "offline";
      this.#drawPanel();
    },
    onAnswered: () => afterFrame(() => this.#drawPanel()),
    basis: () => JSON.stringify([this.#study?.address, this.#study?.line, this.#study?.next]),
  });

  connectedCallback() {
    this.#connection.open();
    onPick(this.#board, (point) => this.#pick(point));
    this.#board.on("aim", (point) => this.#engine.aimAt(point));
    this.#board.on("miss", () => this.#complain({ reason: this.#phrases.off_board }));
    this.#moves.onChoice = (moves) => this.#command({ type: "go", moves });
    this.#explorer.onMove = (played) => this.#command({ type: "play", played });
    this.#explorer.onChange = () => this.#drawBoard();
    onStep((step) => this.#command({ type: "step", step }));
    onSettingsChange(() => this.#drawBoard());
    this.addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("[data-action]") : null;
      if (button?.ariaDisabled !== "true") this.#act(button?.getAttribute("data-action") ?? "");
    });
    document.addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("paste", (event) => this.#onPaste(event));
  }

  #socketPath() {
    const { pathname, search } = new URL(this.#study?.address ?? "", host.here());
    return `/api/v1${pathname}/socket${search}`;
  }

  /** @param {StudyMessage | Notice} message */
  #receive(message) {
    if (message.type === "study") this.#show(message);
    else if (message.type === "versions") {
      showVersions(this, message.versions, (revision) => this.#undo({ type: "restore", revision }));
    } else if (!("reason" in message)) {
      this.#engine.hear(message);
      // News of a position that is being left would only delay the stone.
      if (!(this.#hasPicked && this.#connection.isBusy)) this.#drawEngine();
      if (message.type !== "proven") return;
      this.#proven = message.line;
      this.#moves.showProofs(this.#proven, this.#phrases);
    } else {
      if (message.type === "closed") this.#link = "closed";
      const refusal = message.type === "refused" ? message.refusal : null;
      this.#engine.draw();
      this.#complain({ ...message, lines: refusal?.type === "forbidden" ? refusal.lines : [] });
    }
  }

  /** @param {{ study: StudyView, occasion: StudyOccasion }} message */
  #show({ study, occasion }) {
    const before = this.#study;
    this.#study = study;
    if (occasion !== "saved" && occasion !== "edited") [this.#complaint, this.#notice] = [null, ""];
    if (occasion === "changed" || occasion === "replaced") this.#dialogs.agree();
    if (occasion === "replaced") this.#setUp.end();
    if (!before) this.#setUp.resume(study);
    this.#comment.show(study, occasion);
    this.#engine.show(study, occasion === "connected", this.#hasPicked);
    this.#explorer.show({ ...study.rules, position: study.position });
    if (occasion === "saved") this.#explorer.refresh();
    const differs = study.line.findIndex(({ played }, n) => played !== before?.line[n]?.played);
    if (differs >= 0) this.#proven = this.#proven.slice(0, differs);
    if (study.position !== before?.position) this.#board.preview = null;
    if (this.#hasPicked && study.depth === (before?.depth ?? 0) + 1) {
      // The stone comes first, and the panel a frame later.
      this.#drawBoard();
      afterFrame(() => this.#showPanel(false));
    } else this.#showPanel(occasion === "replaced");
    this.#hasPicked = false;
    if (this.#isSharing && study.id !== null) this.#share(study);
    if (before && study.depth === before.depth + 1 && setting("sound")) afterFrame(playStoneSound);
  }

  /** @param {boolean} isNewPage */
  #showPanel(isNewPage) {
    if (!this.#study) return;
    showAddress(this.#study.address, isNewPage);
    this.#tools.show(this.#study);
    this.#moves.show(this.#study, this.#phrases);
    this.#moves.showProofs(this.#proven, this.#phrases);
    this.#draw();
  }

  /** @param {Complaint} complaint */
  #complain(complaint) {
    if (this.#dialogs.object(complaint.reason)) return;
    this.#complaint = complaint;
    this.#draw();
    // On a phone the panel may have been scrolled past it.
    find(this, ".remark", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  #draw() {
    if (this.#study) this.dataset.mode = this.#setUp.isActive ? "setting-up" : "studying";
    this.#drawPanel();
    this.#drawBoard();
  }

  #drawEngine() {
    this.#engine.draw();
    this.#drawBoard();
  }

  #drawPanel() {
    const { isBusy } = this.#connection;
    if (this.#study?.words.is_saved && !isBusy) this.#comment.settle();
    const warning = this.#link === "offline" ? this.#phrases.offline : this.#complaint?.reason;
    const saving = this.#comment.hasDrafts ? this.#phrases.saving : null;
    this.#panel.show(
      this.#study,
      warning ?? null,
      this.#notice || null,
      saving,
      this.#link === "closed",
    );
  }

  #drawBoard() {
    if (!this.#study) return;
    const picture = pictureOfStudy(
      this.#study,
      this.#phrases,
      this.#engine.overlay,
      this.#explorer.overlay,
    );
    for (const points of this.#complaint?.lines ?? [])
      picture.lines.push({ kind: "fault", points });
    this.#board.draw(this.#setUp.isActive ? this.#setUp.picture(picture) : picture);
  }

  /** @param {StudyCommand} command one that is about the study, which waits during a set-up */
  #command(command) {
    if (!this.#setUp.isActive) this.#send(command);
  }

  /** @param {StudyCommand} command an undo or a redo, which no draft must then overwrite */
  #undo(command) {
    if (this.#link === "live") this.#comment.settle();
    this.#command(command);
  }

  /** @param {string} point */
  #pick(point) {
    const tool = this.#setUp.isActive ? "" : this.#tools.inHand;
    if (tool === "exclude") return this.#engine.toggleExcluded(point);
    if (tool === "labels" && this.#study) return this.#tools.label(point, this.#study);
    this.#hasPicked = !this.#setUp.isActive;
    if (this.#hasPicked) return this.#send({ type: "play", played: point });
    this.#setUp.toggle(point);
    this.#drawBoard();
  }

  /** @param {string} action a button's `data-action` */
  #act(action) {
    const study = this.#study;
    if (!study || !action) return;
    if (action === "promote" || action === "delete" || action === "save" || action === "versions") {
      this.#send({ type: action });
    } else if (action === "restore" || action === "redo") this.#undo({ type: action });
    else if (action === "pass") this.#send({ type: "play", played: "pass" });
    else if (action.startsWith("ask-")) this.#dialogs.ask(action, study);
    else if (action === "export") this.#dialogs.export(study);
    else if (action === "copy") this.#copy(study);
    else if (action === "share") this.#share(study);
    else if (action === "make-puzzle") {
      location.assign(
        host.shown(`/sets?${new URLSearchParams({ ...study.rules, position: study.position })}`),
      );
    } else if (action.startsWith("use-")) this.#tools.take(action.replace("use-", ""));
    else if (action === "put-away") {
      this.#tools.take("");
      this.#board.focus();
    } else if (action.endsWith("set-up")) {
      this.#setUp.act(action, study);
      this.#complaint = null;
      this.#draw();
      // The button that was pressed has gone.
      if (action !== "clear-set-up") requestAnimationFrame(() => this.#board.focus());
    } else this.#engine.act(action);
  }

  /** @param {StudyView} study one that is not in the library yet is saved first */
  #share({ id, can }) {
    this.#isSharing = id === null;
    if (id !== null) location.assign(`/games/${id}/share`);
    else if (can.save) this.#send({ type: "save" });
  }

  /** @param {StudyView} study */
  async #copy({ position }) {
    // Where the browser refuses, the moves are shown to be copied by hand.
    this.#notice = (await copyText(position)) ? `${this.#phrases.copied} ${position}` : position;
    this.#drawPanel();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { ctrlKey, metaKey, shiftKey, key, target } = event;
    const isInField = target instanceof Element && target.closest("input, textarea, dialog");
    if ((ctrlKey || metaKey) && /^[zy]$/i.test(key) && !isInField) {
      event.preventDefault();
      this.#undo({ type: shiftKey || key.toLowerCase() === "y" ? "redo" : "restore" });
    }
    if (!isFreeKey(event)) return;
    if (key === "Escape") this.#tools.take("");
    const command = KEYS[event.key];
    if (event.key.startsWith("Arrow") && event.shiftKey) this.#board.handleKey(event);
    else if (command) {
      event.preventDefault();
      if (!(event.repeat && command.type === "delete")) this.#command(command);
    }
  }

  /** @param {ClipboardEvent} event */
  #onPaste({ target, clipboardData }) {
    if (target instanceof Element && target.closest("input[type=text], textarea, dialog")) return;
    const text = clipboardData?.getData("text");
    if (text && this.#setUp.isActive) this.#complain({ reason: this.#phrases.finish_set_up });
    else if (text) this.#send({ type: "paste", text });
  }
}

customElements.define("wuziqi-analysis", Analysis);
