// <wuziqi-lobby> draws the lobby's lists.

import { find, html, setText } from "../layout/dom.js";
import { followLobby } from "./follow.js";

/** @import { ChallengeView, GameView, LobbyMessage, NameTag } from "./messages.js" */

/**
 * @param {string} name
 * @param {string} terms
 */
const lines = (name, terms) => [html("b", {}, name), html("span", { class: "quiet" }, terms)];

/** @param {GameView} game */
const gameRow = ({ room, players, terms }) =>
  html("li", {}, html("a", { href: `/rooms/${room}` }, ...lines(players.join(" – "), terms)));

/** @param {NameTag} member */
const personRow = ({ id, name }) =>
  html("li", {}, html("a", { class: "button", href: `/members/${id}` }, name));

class Lobby extends HTMLElement {
  connectedCallback() {
    /** @type {LobbyMessage} */
    const first = JSON.parse(this.dataset.firstMessage ?? "");
    const offline = find(document, "main", HTMLElement).dataset.offline ?? "";
    this.#show(first);
    followLobby(
      location.search.includes("waiting") || first.you.challenge !== null,
      (message) => this.#show(message),
      (problem) => setText(find(this, ".link", HTMLElement), problem ?? offline),
    );
    // Back must not find the page still waiting, and leave it again.
    history.replaceState(history.state, "", location.pathname);
  }

  /** @param {LobbyMessage} message */
  #show({ lobby, you }) {
    const others = lobby.challenges.filter(({ maker }) => maker.id !== you.challenge?.maker.id);
    this.#fill("yours", you.games, gameRow);
    this.#fill("games", lobby.games, gameRow);
    this.#fill("people", lobby.people, personRow);
    this.#fill("challenges", others, (challenge) => this.#challengeRow(challenge));
    setText(find(this, ".count", HTMLElement), `${lobby.people_count}`);
    const waiting = this.querySelector(".waiting");
    waiting?.toggleAttribute("hidden", !you.challenge);
    const isBusy = you.challenge !== null || you.games.some(({ event }) => event === null);
    for (const card of this.querySelectorAll(".seeking")) card.toggleAttribute("hidden", isBusy);
    if (!waiting || !you.challenge) return;
    setText(find(waiting, ".terms", HTMLElement), you.challenge.terms);
    for (const name of /** @type {const} */ (["size", "rule", "connect"])) {
      find(waiting, `[name=${name}]`, HTMLInputElement).value = you.challenge.settings[name];
    }
  }

  /** @param {ChallengeView} challenge */
  #challengeRow({ id, maker, rating, terms }) {
    const name = rating === null ? maker.name : `${maker.name} (${rating})`;
    const accept = html("button", { class: "button" }, this.dataset.accept ?? "");
    const form = html("form", { method: "post", action: `/lobby/challenges/${id}/accept` }, accept);
    return html("li", {}, html("span", {}, ...lines(name, terms)), form);
  }

  /**
   * A row that has not changed stays, and so keeps the focus and a press that is under way.
   *
   * @template Item
   * @param {string} name
   * @param {Item[]} items
   * @param {(item: Item) => HTMLElement} draw
   */
  #fill(name, items, draw) {
    const card = find(this, `[data-list=${name}]`, HTMLElement);
    const list = find(card, "ul", HTMLElement);
    card.hidden = items.length === 0 && !card.querySelector(".none");
    const keys = items.map((item) => JSON.stringify(item));
    for (const row of [...list.children])
      if (!keys.includes(row.getAttribute("data-key") ?? "")) row.remove();
    items.forEach((item, index) => {
      if (list.children[index]?.getAttribute("data-key") === keys[index]) return;
      const row = draw(item);
      row.dataset.key = keys[index];
      list.insertBefore(row, list.children[index] ?? null);
    });
    while (list.children.length > items.length) list.lastElementChild?.remove();
  }
}

customElements.define("wuziqi-lobby", Lobby);
