// Where things are on a board. Drawing units are cells: the top left point is at 0, 0.

/** @typedef {{ x: number, y: number }} Spot */
/** @typedef {{ width: number, height: number, squares: boolean }} Shape */

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** Smaller boards give the room of their coordinates to the stones. */
const LABELLED_FROM_PX = 420;
const LABELLED_FROM_CELL_PX = 17;

export class Geometry {
  /**
   * @param {Shape} shape
   * @param {number} roomAcross in pixels
   * @param {number} roomUp in pixels
   */
  constructor({ width, height, squares }, roomAcross, roomUp) {
    this.width = width;
    this.height = height;
    this.squares = squares;

    /** @param {number} rim pixels around the outermost cells */
    const cellWithin = (rim) =>
      Math.min((roomAcross - 2 * rim) / width, (roomUp - 2 * rim) / height);
    const labelledRim = squares ? 28 : 22;
    const roomy = cellWithin(labelledRim);
    this.labelled =
      roomy >= LABELLED_FROM_CELL_PX && roomy * Math.max(width, height) >= LABELLED_FROM_PX;
    const bareRim = squares ? 8 : 3;
    this.rim = this.labelled ? labelledRim : bareRim;
    /** The side of a cell in pixels. */
    this.cell = Math.max(cellWithin(this.rim), 1);
  }

  get pixelsAcross() {
    return this.width * this.cell + 2 * this.rim;
  }

  get pixelsUp() {
    return this.height * this.cell + 2 * this.rim;
  }

  get viewBox() {
    const corner = -0.5 - this.rim / this.cell;
    return `${corner} ${corner} ${this.pixelsAcross / this.cell} ${this.pixelsUp / this.cell}`;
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
    const y = Math.floor((top - this.rim) / this.cell);
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? this.point({ x, y }) : null;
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
