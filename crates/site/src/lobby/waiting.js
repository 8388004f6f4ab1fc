// <wuziqi-waiting> keeps a challenge open during a game against the computer.

import { followLobby } from "./follow.js";

class Waiting extends HTMLElement {
  connectedCallback() {
    followLobby(
      true,
      ({ you }) => this.toggleAttribute("hidden", you.challenge === null),
      console.warn,
    );
  }
}

customElements.define("wuziqi-waiting", Waiting);
