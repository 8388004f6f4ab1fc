// One gesture does one thing. The second half of a double click or tap on a button is dropped,
// whatever has come to lie under it, and so is a press that closes a popover.

const DOUBLE_MS = 400;
const DOUBLE_PIXELS = 24;
const KEY = "wuziqi.press";

/** Buttons that people press several times on purpose. */
const REPEATABLE = "[data-step], [data-repeats]";

let isDropped = false;
/** The last press of a button, which may have led to this page. */
let last = { time: 0, x: 0, y: 0 };

try {
  last = JSON.parse(sessionStorage.getItem(KEY) ?? "") ?? last;
} catch {
  // There was none, or the browser denies its storage.
}

/** @param {PointerEvent} event */
function isUnmeant({ target, clientX, clientY }) {
  if (!(target instanceof Element)) return false;
  const popover = document.querySelector(":popover-open");
  if (popover && !popover.contains(target) && !target.closest("[popovertarget]")) return true;
  const isNear = Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_PIXELS;
  return isNear && Math.abs(Date.now() - last.time) < DOUBLE_MS;
}

/** Nothing comes between the halves of a double click. */
function forget() {
  last.time = 0;
}

/** @param {MouseEvent} event */
function filter(event) {
  if (event instanceof PointerEvent && event.type === "pointerdown") {
    isDropped = isUnmeant(event);
    if (!isDropped) forget();
  }
  // A key's click has no count.
  if (event.type === "click" && event.detail === 0) return;
  if (isDropped) {
    event.stopImmediatePropagation();
    if (!event.type.startsWith("pointer")) event.preventDefault();
  } else if (event.type === "click" && event.target instanceof Element) {
    const button = event.target.closest("button, a");
    if (!button || button.matches(REPEATABLE)) return;
    last = { time: Date.now(), x: event.clientX, y: event.clientY };
  }
}

for (const type of /** @type {const} */ (["pointerdown", "mousedown", "pointerup", "click"])) {
  addEventListener(type, filter, { capture: true });
}
for (const type of ["keydown", "beforeinput"]) addEventListener(type, forget, { capture: true });

addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(last));
  } catch {
    // The next page then takes any press.
  }
});
