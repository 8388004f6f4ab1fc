// <wuziqi-board> draws a picture of a board and reports the points that the player picks. It knows
// no rules. It fills its box, and takes input only with the `interactive` attribute. With
// `lends-arrows` it leaves the arrow keys to the page, except while its cursor shows: from Tab, C or
// Shift and an arrow, until Escape or the mouse.
//
// Events, each with a point as its `detail`:
//   choose  a click, or Space or Enter at the cursor
//   touch   a finger came down on a point, or slid onto one
//   tap     a finger lifted: `retap` instead if it never left the point already previewed
//   miss    a click or tap outside the grid (no point)
//   aim     the mouse, the cursor or the preview came to a point, or left the last (no point)

import { html, svg } from "../layout/dom.js";
import { Cells } from "./cells.js";
import { Geometry } from "./geometry.js";
import { Scene } from "./scene.js";

/** @typedef {"black" | "white"} Color */
/** @typedef {{ point: string, color: Color, number?: number, label?: string }} Stone */
/** @typedef {{ point: string, kind: keyof typeof import("./shapes.js").MARKS, label?: string }} Mark */
/** @typedef {{ points: string[], kind: "win" | "fault" | "threat" }} Line */
/** @typedef {"choose" | "touch" | "tap" | "retap" | "miss" | "aim"} Gesture */
/** @typedef {Position & import("./layers.js").Layers} Picture */

/**
 * @typedef {object} Position
 * @property {number} width
 * @property {number} height
 * @property {boolean} squares X and O inside squares, rather than stones on crossings
 * @property {string[]} stars the points that carry a dot
 * @property {Stone[]} stones a label, here and on marks, is for screen readers
 * @property {string | null} [last] the point of the last move
 * @property {Mark[]} [marks]
 * @property {Line[]} [lines] straight runs, lit and struck through
 * @property {Line[]} [glows] any points, lit only
 * @property {Color | null} [ghost] the colour of the faint stone shown where the player aims
 */

/** @type {Record<string, import("./geometry.js").Spot>} */
const STEPS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const LINGER_MS = 100;

export class Board extends HTMLElement {
  #scene = new Scene();
  #cells = new Cells();
  /** The cells are apart, so that a move does not paint them all again. */
  #sheets = [this.#scene.root, this.#cells.layer].map((layer) =>
    svg("svg", { role: "presentation" }, layer),
  );
  #surface = html("div", { class: "surface" }, ...this.#sheets);
  #tip = html("div", { class: "tip", "aria-hidden": "true" });
  #resizes = new ResizeObserver(() => this.#onResize());
  /** @type {Picture} */
  #picture = { width: 0, height: 0, squares: false, stars: [], stones: [] };
  #geometry = new Geometry(this.#picture, 0, 0);
  /** @type {string | null} */
  #hover = null;
  /** @type {string | null} */
  #preview = null;
  /** @type {string | null} */
  #aimed = null;
  #cursor = "a1";
  #cursorShown = false;
  /** The point under the finger that is on the board, and whether it was previewed beforehand. */
  #finger = /** @type {{ point: string | null, again: boolean } | null} */ (null);

  constructor() {
    super();
    if (!this.hasAttribute("interactive")) return;
    this.#surface.addEventListener("pointerdown", (event) => this.#onDown(event));
    this.#surface.addEventListener("pointermove", (event) => this.#onMove(event));
    this.#surface.addEventListener("pointerup", (event) => this.#onUp(event));
    this.#surface.addEventListener("pointerleave", () => this.#setHover(null));
    this.#surface.addEventListener("click", (event) => this.#onClick(event));
    this.addEventListener("keydown", (event) => this.handleKey(event));
    this.addEventListener("focus", () => this.#showCursor(this.matches(":focus-visible")));
    this.addEventListener("blur", () => this.#showCursor(false));
  }

  connectedCallback() {
    this.replaceChildren(this.#surface);
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** The point shown with a crosshair while it waits to be confirmed. */
  get preview() {
    return this.#preview;
  }

  set preview(point) {
    if (point !== this.#preview) this.#tip.remove();
    this.#preview = point;
    this.#paintAim();
  }

  /** Ends the preview, but leaves it showing for a moment, as its stone is about to replace it. */
  releasePreview() {
    this.#preview = null;
    setTimeout(() => {
      if (this.#preview === null) this.#tip.remove();
      this.#paintAim();
    }, LINGER_MS);
  }

  /**
   * Shows a few words beside the preview, for as long as that stays where it is.
   *
   * @param {string} text
   */
  labelPreview(text) {
    if (!this.#preview) return;
    const { x, y } = this.#geometry.spot(this.#preview);
    const isBelow = y < this.#geometry.height / 4;
    const place = this.#geometry.fractions({ x, y: y + (isBelow ? 0.8 : -0.8) });
    this.#tip.textContent = text;
    this.#tip.classList.toggle("below", isBelow);
    this.#tip.style.setProperty("--x", `${100 * place.x}%`);
    this.#tip.style.setProperty("--y", `${100 * place.y}%`);
    this.#surface.append(this.#tip);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { width, height, squares } = this.#picture;
    this.#picture = picture;
    if (width !== picture.width || height !== picture.height || squares !== picture.squares) {
      this.#reshape();
    }
    this.#scene.paintPicture(this.#geometry, picture);
    this.#cells.describe(picture);
    this.#paintAim();
  }

  /**
   * @param {Gesture} type
   * @param {(point: string) => void} listener given "" where there is no point
   */
  on(type, listener) {
    this.addEventListener(type, (event) =>
      listener(/** @type {CustomEvent<string | null>} */ (event).detail ?? ""),
    );
  }

  /** @param {string} point */
  moveCursor(point) {
    this.#cursor = point;
    this.setAttribute("aria-activedescendant", this.#cells.id(point));
    this.#paintAim();
  }

  /**
   * Acts on a key of the board's own, taking the focus if it was elsewhere.
   *
   * @param {KeyboardEvent} event
   */
  handleKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (this.hasAttribute("lends-arrows")) {
      if (event.key === "Escape") this.#showCursor(false);
      if (!this.#cursorShown && !event.shiftKey && event.key.toLowerCase() !== "c") return;
    }
    const step = STEPS[event.key];
    if (step) this.moveCursor(this.#geometry.neighbor(this.#cursor, step));
    else if (event.key.toLowerCase() === "c") this.moveCursor(this.#geometry.center);
    else if (event.key !== " " && event.key !== "Enter") return;
    else if (!event.repeat) this.#report("choose", this.#cursor);
    event.preventDefault();
    this.focus();
    this.#showCursor(true);
  }

  #reshape() {
    const { width, height, squares } = this.#picture;
    this.classList.toggle("squares", squares);
    this.classList.toggle("few", Math.max(width, height) < 6);
    this.style.setProperty("--columns", `${width}`);
    this.style.setProperty("--rows", `${height}`);
    this.#scene.clear();
    this.#fit();
    if (!this.hasAttribute("interactive")) return;
    this.#cells.lay(this.#geometry);
    this.setAttribute("role", "grid");
    this.moveCursor(this.#geometry.center);
  }

  #onResize() {
    if (this.#picture.width > 0 && this.#measure().cell !== this.#geometry.cell) this.#fit();
  }

  #measure() {
    const needsLabels = this.hasAttribute("interactive");
    return new Geometry(this.#picture, this.clientWidth, this.clientHeight, needsLabels);
  }

  #fit() {
    this.#geometry = this.#measure();
    this.#surface.style.width = `${this.#geometry.pixelsAcross}px`;
    this.#surface.style.height = `${this.#geometry.pixelsUp}px`;
    for (const sheet of this.#sheets) sheet.setAttribute("viewBox", this.#geometry.viewBox);
    this.#scene.paintGrid(this.#geometry, this.#picture);
  }

  /** @param {MouseEvent} event */
  #pointUnder({ clientX, clientY }) {
    const { left, top } = this.#surface.getBoundingClientRect();
    return this.#geometry.nearest(clientX - left, clientY - top);
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    if (!event.isPrimary) return;
    this.#finger = null;
    this.#showCursor(false);
    if (event.pointerType === "mouse") return;
    const point = this.#pointUnder(event);
    this.#finger = { point, again: point === this.#preview };
    if (point) this.#report("touch", point);
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    if (!event.isPrimary) return;
    const point = this.#pointUnder(event);
    if (event.pointerType === "mouse") {
      this.#setHover(point);
    } else if (this.#finger && event.buttons > 0 && point && point !== this.#finger.point) {
      this.#finger = { point, again: false };
      this.#report("touch", point);
    }
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    if (!this.#finger || !event.isPrimary) return;
    const { point, again } = this.#finger;
    if (point) this.#report(again ? "retap" : "tap", point);
    else this.#report("miss", null);
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    // A tap is followed by a click, which must not count a second time.
    const followsTap = this.#finger !== null;
    this.#finger = null;
    if (followsTap) return;
    const point = this.#pointUnder(event);
    if (point) this.moveCursor(point);
    this.#report(point ? "choose" : "miss", point);
  }

  /** @param {string | null} point */
  #setHover(point) {
    if (point === this.#hover) return;
    this.#hover = point;
    this.#showCursor(this.#cursorShown && point === null);
  }

  /** @param {boolean} shown */
  #showCursor(shown) {
    this.#cursorShown = shown;
    this.#paintAim();
  }

  #paintAim() {
    const cursor = this.#cursorShown ? this.#cursor : null;
    const aim = { hover: this.#hover, cursor, preview: this.#preview };
    this.#scene.paintAim(this.#geometry, this.#picture, aim);
    const aimed = this.#preview ?? cursor ?? this.#hover;
    if (aimed === this.#aimed) return;
    this.#aimed = aimed;
    this.#report("aim", aimed);
  }

  /**
   * @param {Gesture} type
   * @param {string | null} point
   */
  #report(type, point) {
    this.dispatchEvent(new CustomEvent(type, { detail: point }));
  }
}

customElements.define("wuziqi-board", Board);
