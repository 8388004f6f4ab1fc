// Draws what the side panel says about the study, and which of its buttons apply.

import { showSteps } from "../board/steps.js";
import { find, setText } from "../layout/dom.js";

/** @import { StudyView } from "./messages.js" */

export class Panel {
  #root;
  #title = document.title;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {StudyView | null} study none until the socket has spoken
   * @param {string | null} complaint
   * @param {string | null} news what the page itself has done
   * @param {string | null} saving what to say while the page has changes that are not saved
   * @param {boolean} isClosed
   */
  show(study, complaint, news, saving, isClosed) {
    const words = study?.words;
    const warning = complaint ?? (words?.is_unsaved ? words.saving : null);
    const notice = warning ?? news ?? words?.notice;
    const isNew = notice && notice !== this.#find(".remark").textContent;
    this.#write(".remark", notice ?? words?.remark);
    // On a phone the button that caused it may be far below.
    if (isNew && !document.activeElement?.matches("textarea")) {
      this.#find(".remark").scrollIntoView({ block: "nearest" });
    }
    this.#find(".remark").classList.toggle("warning", warning !== null);
    find(this.#root, "textarea", HTMLTextAreaElement).readOnly =
      isClosed || !study || this.#root.matches(".reading");
    this.#write(".saving", words?.is_unsaved ? "" : (saving ?? words?.saving));
    if (!study) return;
    const focused = document.activeElement;
    this.#showFacts(study);
    this.#showButtons(study);
    if (focused instanceof HTMLElement && focused.hidden) this.#find("wuziqi-moves").focus();
  }

  /** @param {StudyView} study */
  #showFacts({ words, title, diagram }) {
    this.#root.classList.toggle("squares", diagram.grid.style === "marks");
    this.#write(".headline", words.status);
    this.#write(".last-move", words.last_move);
    this.#write(".title", title);
    this.#write(".about", words.about);
    this.#write(".rule", words.rules);
    this.#write(".brief", words.rules_in_brief);
    this.#find(".players").hidden = !words.players;
    this.#root.querySelectorAll(".player").forEach((element, index) => {
      find(element, ".chip", HTMLElement).ariaLabel = words.colors[index] ?? "";
      setText(find(element, "b", HTMLElement), words.players?.[index]?.name ?? "");
      setText(find(element, ".quiet", HTMLElement), words.players?.[index]?.detail ?? "");
    });
    for (const name of this.#root.querySelectorAll("[data-color]")) {
      setText(name, words.colors[name.matches("[data-color=black]") ? 0 : 1]);
    }
    const subject = title || words.players?.map(({ name }) => name).join(" – ");
    document.title = `${subject || find(document, "h1", HTMLElement).textContent} · ${this.#title}`;
  }

  /** @param {StudyView} study */
  #showButtons({ can, depth, line, id }) {
    showSteps({ back: depth > 0, forward: depth < line.length });
    const { play, pass, promote, restore, redo, save } = can;
    const shown = {
      "ask-play": play,
      "make-puzzle": play,
      pass,
      promote,
      restore: restore || redo,
      redo,
      save,
      delete: can.delete,
      versions: id !== null,
    };
    this.#find("[data-action=restore]").ariaDisabled = `${!restore}`;
    for (const [action, applies] of Object.entries(shown)) {
      this.#find(`[data-action=${action}]`).hidden = !applies;
    }
    for (const element of this.#root.querySelectorAll("[data-route]")) {
      const route = element.getAttribute("data-route");
      element.setAttribute(element.matches("form") ? "action" : "href", `/games/${id}/${route}`);
      element.toggleAttribute("hidden", id === null || (route === "continue" && !can.resume));
    }
  }

  /**
   * @param {string} selector
   * @param {string | null | undefined} text
   */
  #write(selector, text) {
    setText(this.#find(selector), text ?? "");
  }

  /** @param {string} selector */
  #find(selector) {
    return find(this.#root, selector, HTMLElement);
  }
}
