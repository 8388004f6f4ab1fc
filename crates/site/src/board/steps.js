// Walking through moves, by the buttons of steps.html or by their keys.

/** @typedef {"first" | "back" | "forward" | "last"} Step */

/** @type {Record<string, Step>} */
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

/**
 * Whether a key is the page's to use: no field, menu, dialog or shortcut has a claim on it.
 *
 * @param {KeyboardEvent} event
 */
export function isFreeKey({ target, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return false;
  const fields = "input:not([type=checkbox]), select, textarea";
  if (target instanceof Element && target.closest(fields)) return false;
  return !document.querySelector(":popover-open, dialog[open]");
}

/** @param {(step: Step) => void} take */
export function onStep(take) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-step]") : null;
    if (button) take(/** @type {Step} */ (button.getAttribute("data-step")));
  });
  document.addEventListener("keydown", (event) => {
    const step = KEYS[event.key];
    if (!step || event.shiftKey || !isFreeKey(event)) return;
    event.preventDefault();
    take(step);
  });
}

/**
 * Dims the buttons that lead nowhere. Unlike `disabled`, this keeps the focus.
 *
 * @param {{ back: boolean, forward: boolean }} possible
 */
export function showSteps({ back, forward }) {
  for (const button of document.querySelectorAll("[data-step]")) {
    const goesBack = button.matches("[data-step=first], [data-step=back]");
    button.ariaDisabled = `${!(goesBack ? back : forward)}`;
  }
}
