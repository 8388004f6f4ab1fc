// <wuziqi-still> is a board that draws itself from its markup and takes no input. `data-diagram` is
// the server's Diagram as JSON, and `data-layers` may add any part of a Picture.

import { Board } from "./board.js";
import { pictureOf } from "./picture.js";

class Still extends HTMLElement {
  connectedCallback() {
    const board = new Board();
    this.replaceChildren(board);
    const { diagram = "", layers = "{}" } = this.dataset;
    board.draw({ ...pictureOf(JSON.parse(diagram)), ...JSON.parse(layers) });
  }
}

customElements.define("wuziqi-still", Still);
