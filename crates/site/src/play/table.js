// <wuziqi-table> is one game: it draws the server's snapshots and sends the player's commands.

import { Board } from "../board/board.js";
import { explainPreviews, stopExplainingPreviews } from "../board/tip.js";
import { afterFrame, find } from "../layout/dom.js";
import { signalStone } from "../layout/feedback.js";
import { onSettingsChange, setting } from "../layout/settings.js";
import { Connection } from "../session/connection.js";
import { host } from "../session/host.js";
import { AIDS, keepLevel, toggleThreats } from "./aids.js";
import { Panel } from "./panel.js";
import { sharePicture } from "./share.js";
import { View } from "./view.js";
import { celebrate } from "./win.js";

/** @import { Notice } from "../session/connection.js" */
/** @import { Command, Phrases, ServerMessage, Snapshot } from "./messages.js" */

/** @type {Record<string, string>} The action of each key that is not the board's own, as in the terminal. */
const KEYS = {
  backspace: "undo",
  u: "undo",
  r: "redo",
  h: "hint",
  o: "threats",
  p: "pass",
  m: "move-now",
  d: "offer-draw",
  x: "resign",
  a: "restart",
  escape: "cancel",
};

/** What makes sense in a room whatever has happened on the board meanwhile. */
const TIMELESS = ["sit", "say", "resign", "offer-draw"];
/** A move that has no answer after this long is shown as on its way. */
const SLOW_MS = 200;

class Table extends HTMLElement {
  /** @type {Phrases} */
  #phrases = JSON.parse(this.dataset.phrases ?? "");
  #view = new View(JSON.parse(this.dataset.firstMessage ?? ""), this.#phrases);
  #board = find(this, "wuziqi-board", Board);
  #panel = new Panel(this, this.#phrases);
  /** @type {Snapshot | null} The snapshot that the panel shows, while the board is ahead of it. */
  #untold = null;
  /** The aid that is being asked about: a command, or `threats`. */
  #aid = "";
  /** @type {Connection<Command & { at?: number }, ServerMessage>} */
  #connection = new Connection({
    path: () => this.dataset.socket ?? "",
    onMessage: (message) => this.#receive(message),
    onLink: (isOnline) => this.#setLink(isOnline ? "live" : "offline"),
    onAnswered: () => afterFrame(() => this.#draw()),
    basis: () => this.#view.basis,
  });

  connectedCallback() {
    this.#connection.open();
    this.#panel.showGame(this.#view);
    this.#draw();

    // A room's own commands, which are passed on unread.
    this.addEventListener("command", (event) => {
      this.#send(/** @type {CustomEvent} */ (event).detail);
      this.#draw();
    });
    this.#onBoard("touch", (point) => this.#aim(point));
    this.#board.on("choose", (point) => this.#place(point));
    this.#board.on("tap", (point) => this.#tap(point));
    this.#board.on("retap", (point) => this.#place(point));
    this.#onBoard("miss", () => this.#miss());
    explainPreviews(this.#board);
    // The menu's buttons are outside this element, and keys work wherever the focus is.
    document.addEventListener("click", (event) => this.#onClick(event));
    document.addEventListener("keydown", (event) => this.#onKey(event));
    onSettingsChange(() => this.#onSettings());
    this.#onSettings();
  }

  /**
   * @param {import("../board/board.js").Gesture} type
   * @param {(point: string) => void} handle
   */
  #onBoard(type, handle) {
    this.#board.on(type, (point) => {
      if (this.#view.link !== "live") return;
      handle(point);
      this.#draw();
    });
  }

  /** A rated game shows no threats, so a player who has them on is asked which they want. */
  #onSettings() {
    if (setting("threats") && this.#view.isRated) this.#askAboutAid("threats");
    this.#draw();
  }

  /** @param {string} aid */
  #askAboutAid(aid) {
    this.#view.settle();
    [this.#view.question, this.#aid] = ["aid", aid];
  }

  /** @param {ServerMessage | Notice} message */
  #receive(message) {
    const view = this.#view;
    if (message.type === "snapshot") {
      const before = view.snapshot;
      view.update(message);
      this.#drawBoard();
      // The stone comes first, and the panel a frame later.
      this.#untold ??= before;
      if (view.snapshot.stones.length > before.stones.length) afterFrame(() => this.#tell());
      else this.#tell();
    } else {
      const refusal = message.type === "refused" ? message.refusal : null;
      const lines = refusal?.type === "forbidden" ? refusal.lines : [];
      if (message.type === "closed") this.#setLink("closed");
      view.complaint = { reason: message.reason, lines };
      this.dispatchEvent(new Event("refused"));
      this.#draw();
    }
  }

  /** Shows beside the board what has happened on it. */
  #tell() {
    const [view, before] = [this.#view, this.#untold];
    if (!before) return;
    this.#untold = null;
    const wasPicking = document.activeElement?.closest(".picks");
    this.#panel.showGame(view);
    if (wasPicking && !wasPicking.contains(document.activeElement)) this.#board.focus();
    this.#tellMovesSince(before);
    if (view.isWon && !before.result) celebrate(this.#board);
    this.dispatchEvent(new CustomEvent("snapshot", { detail: view.snapshot }));
    this.#draw();
  }

  /** @param {Snapshot} before */
  #tellMovesSince(before) {
    const { snapshot, words } = this.#view;
    const added = snapshot.moves.length - before.moves.length;
    const steps = words.opening_log.slice(before.opening.log.length);
    if (steps.length > 0) this.#panel.announce(steps);
    else if (added > 0) this.#panel.announce(words.recent.slice(-added));
    if (added < 0 && !before.result) this.#panel.announce([this.#phrases.taken_back]);
    if (snapshot.stones.length > before.stones.length) signalStone();
    // Space then plays the hint.
    const { hint } = snapshot;
    if (hint && hint !== "pass" && hint !== before.hint) this.#board.moveCursor(hint);
  }

  /** @param {View["link"]} link */
  #setLink(link) {
    const view = this.#view;
    view.settle();
    view.link = link;
    // A table's clocks wait for its player. A room's do not.
    if (link === "closed" || (link === "offline" && !view.room)) this.#panel.stopClocks();
    else this.#panel.runClocks();
    this.#draw();
  }

  #draw() {
    const focused = document.activeElement;
    this.#panel.showState(this.#view);
    this.#drawBoard();
    if (focused instanceof HTMLElement && focused.hidden) this.#board.focus();
  }

  #drawBoard() {
    if (!this.#connection.isBusy) this.#view.sent = null;
    this.#board.draw(this.#view.picture);
    this.#board.preview = this.#view.preview ?? this.#view.sent;
  }

  /** @param {Command} command */
  #send(command) {
    this.#view.settle();
    const at = TIMELESS.includes(command.type) ? undefined : this.#view.room?.version;
    this.#connection.send({ ...command, at });
  }

  /** @param {string} point */
  #place(point) {
    const view = this.#view;
    const { snapshot } = view;
    if (view.link !== "live") return;
    // The page is drawn next when the answer comes.
    this.#send({ type: "place", point });
    this.#board.releasePreview();
    setTimeout(() => {
      const isOnItsWay = snapshot === view.snapshot && view.isOpen(point);
      if (isOnItsWay && this.#connection.isBusy) view.sent = point;
      this.#draw();
    }, SLOW_MS);
  }

  /** @param {string} point */
  #aim(point) {
    this.#view.settle();
    if (this.#view.isOpen(point)) this.#view.preview = point;
  }

  /** @param {string} point */
  #tap(point) {
    // A point with no preview is taken, or the game is over: the table will say which.
    if (!setting("confirm") || !this.#view.isOpen(point)) this.#place(point);
  }

  #miss() {
    this.#view.settle();
    this.#view.complaint = { reason: this.#phrases.off_board };
  }

  /** @param {MouseEvent} event */
  #onClick({ target, detail }) {
    const button = target instanceof Element ? target.closest("[data-action]") : null;
    // After a pointer's click, Space places a stone and does not press the button again.
    if (button && detail > 0) this.#board.focus();
    if (button) this.#act(button.getAttribute("data-action") ?? "");
    else if (target instanceof Element) this.#choose(target.closest("[data-choice]"));
  }

  /** @param {Element | null | undefined} button one of the choices of an opening's step */
  #choose(button) {
    const choice = button?.getAttribute("data-choice");
    if (choice && this.#view.prompt === "choose") this.#send({ type: "choose", choice });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (document.querySelector(":popover-open, wuziqi-door:not([hidden])")) return;
    if (target.closest("wuziqi-chat")) return;
    const action = KEYS[key.toLowerCase()];
    if (action) {
      event.preventDefault();
      this.#act(action);
      return;
    }
    if (/^[1-9]$/.test(key)) this.#choose(this.querySelectorAll("[data-choice]")[Number(key) - 1]);
    const presses = (key === " " || key === "Enter") && target.closest("button, a");
    if (!presses && !target.closest("wuziqi-log")) this.#board.handleKey(event);
  }

  /** @param {string} action a button's `data-action` */
  #act(action) {
    const view = this.#view;
    if (view.link !== "live") return;
    if (action === "resign" || action === "restart" || action === "close") {
      const loses = action === "resign" ? view.allows(action) : view.isUnderWay && !view.room;
      view.settle();
      if (loses) view.question = action;
      else this.#carryOut(action);
    } else if (action === "confirm") {
      if (view.question) this.#carryOut(view.question);
    } else if (AIDS.includes(action) && view.wouldUnrate(action)) {
      this.#askAboutAid(action);
    } else if (action === "threats") {
      toggleThreats();
    } else if (action === "play-level") {
      const level = view.snapshot.suggestion?.level;
      if (level) {
        keepLevel(level);
        this.#send({ type: action, level });
      }
    } else if (action === "share") {
      this.#share();
    } else if (action === "cancel") {
      if (view.question === "aid" && this.#aid === "threats") toggleThreats();
      view.settle();
    } else if (action === "place") {
      stopExplainingPreviews();
      if (view.preview && view.allows(action)) this.#place(view.preview);
    } else {
      this.#send(/** @type {Command} */ ({ type: action }));
    }
    this.#draw();
    // After the menu has closed and handed the focus back.
    if (view.question) requestAnimationFrame(() => this.#focusAnswer());
  }

  async #share() {
    const { game } = this.#view.snapshot;
    if (game === null || (await sharePicture(game))) return;
    this.#view.complaint = { reason: this.#phrases.no_picture };
    this.#draw();
  }

  /** @param {"resign" | "restart" | "close" | "aid"} step */
  #carryOut(step) {
    if (step === "aid") {
      this.#send({ type: "unrate" });
      if (this.#aid !== "threats") this.#send(/** @type {Command} */ ({ type: this.#aid }));
    } else if (step === "close") host.submit(find(this, "form", HTMLFormElement));
    else this.#send({ type: step === "restart" ? "play-again" : step });
  }

  /** The harmless answer gets the focus, so that a key pressed twice loses nothing. */
  #focusAnswer() {
    find(this, "[data-action=cancel]", HTMLElement).focus();
  }
}

customElements.define("wuziqi-table", Table);
