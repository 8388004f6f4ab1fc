// Where things are on a board. Drawing units are cells: the top left point is at 0, 0.

/** @typedef {{ x: number, y: number }} Spot */
/** @typedef {{ width: number, height: number, squares: boolean }} Shape */

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** Smaller boards have a narrow rim, with coordinates only if they need them. */
const WIDE_RIM_FROM_PX = 420;
const WIDE_RIM_FROM_CELL_PX = 17;
const LABELS_PX = 12;

export class Geometry {
  /**
   * @param {Shape} shape
   * @param {number} roomAcross in pixels
   * @param {number} roomUp in pixels
   * @param {boolean} needsLabels whether even a small board shows coordinates
   */
  constructor({ width, height, squares }, roomAcross, roomUp, needsLabels = false) {
    this.width = width;
    this.height = height;
    this.squares = squares;

    /** @param {number} rims pixels on both sides of the outermost cells together */
    const cellWithin = (rims) => Math.min((roomAcross - rims) / width, (roomUp - rims) / height);
    const [wideRim, bareRim] = squares ? [28, 8] : [22, 3];
    const roomy = cellWithin(2 * wideRim);
    const isRoomy =
      roomy >= WIDE_RIM_FROM_CELL_PX && roomy * Math.max(width, height) >= WIDE_RIM_FROM_PX;
    this.labelled = isRoomy || needsLabels;
    /** The rim above and on the right, in pixels. */
    this.farRim = isRoomy ? wideRim : bareRim;
    /** The rim below and on the left, where the coordinates are. */
    this.rim = isRoomy || !needsLabels ? this.farRim : bareRim + LABELS_PX;
    /** The side of a cell in pixels. */
    this.cell = Math.max(cellWithin(this.rim + this.farRim), 1);
  }

  get pixelsAcross() {
    return this.width * this.cell + this.rim + this.farRim;
  }

  get pixelsUp() {
    return this.height * this.cell + this.rim + this.farRim;
  }

  get viewBox() {
    const [left, top] = [-0.5 - this.rim / this.cell, -0.5 - this.farRim / this.cell];
    return `${left} ${top} ${this.pixelsAcross / this.cell} ${this.pixelsUp / this.cell}`;
  }

  get center() {
    const y = this.height - 1 - Math.floor(this.height / 2);
    return this.point({ x: Math.floor(this.width / 2), y });
  }

  /** @param {number} x */
  columnName(x) {
    return LETTERS.charAt(x);
  }

  /** @param {number} y */
  rowName(y) {
    return `${this.height - y}`;
  }

  /** @param {Spot} spot */
  point({ x, y }) {
    return this.columnName(x) + this.rowName(y);
  }

  /**
   * @param {string} point such as `h8`
   * @returns {Spot}
   */
  spot(point) {
    return { x: LETTERS.indexOf(point.charAt(0)), y: this.height - Number(point.slice(1)) };
  }

  /**
   * The point nearest to a pixel of the board, or null outside the grid.
   *
   * @param {number} left
   * @param {number} top
   */
  nearest(left, top) {
    const x = Math.floor((left - this.rim) / this.cell);
    const y = Math.floor((top - this.farRim) / this.cell);
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? this.point({ x, y }) : null;
  }

  /**
   * Where a spot is on the surface, from 0 to 1 each way.
   *
   * @param {Spot} spot
   */
  fractions({ x, y }) {
    return {
      x: (this.rim + (x + 0.5) * this.cell) / this.pixelsAcross,
      y: (this.farRim + (y + 0.5) * this.cell) / this.pixelsUp,
    };
  }

  /**
   * One step from a point, wrapping at the edges.
   *
   * @param {string} point
   * @param {Spot} step
   */
  neighbor(point, step) {
    const { x, y } = this.spot(point);
    return this.point({
      x: (x + step.x + this.width) % this.width,
      y: (y + step.y + this.height) % this.height,
    });
  }
}
