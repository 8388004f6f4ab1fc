// The settings that belong to this browser, kept in its local storage and shown in the menu.

const DEFAULTS = { numbers: false, sound: true, vibration: true, confirm: true, threats: false };
/** Each becomes a `data-` attribute of the root, for the style sheets. */
const THEMES = { scheme: "system", board: "wood", stones: "polished" };

/** @typedef {keyof typeof DEFAULTS} Setting */

/** @type {Map<string, string>} Stands in when the browser denies its storage. */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`wuziqi.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`wuziqi.${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(`wuziqi.${key}`);
  } catch {
    // Then it was never there.
  }
}

/** @param {Setting} name */
export function setting(name) {
  const stored = recall(name);
  return stored === null ? DEFAULTS[name] : stored === "true";
}

/** @param {() => void} listener */
export function onSettingsChange(listener) {
  // On the document, so that it hears of a change only after the checkbox has stored it.
  document.addEventListener("change", listener);
}

function applyThemes() {
  for (const [name, usual] of Object.entries(THEMES)) {
    document.documentElement.dataset[name] = recall(name) ?? usual;
  }
  // The browser's own bar has a colour for each scheme.
  const { scheme } = document.documentElement.dataset;
  document.querySelectorAll("meta[name=theme-color]").forEach((meta, index) => {
    const own = index === 0 ? "light" : "dark";
    const chosen = scheme === own ? "all" : "not all";
    meta.setAttribute("media", scheme === "system" ? `(prefers-color-scheme: ${own})` : chosen);
  });
}

/** Brings the menu's fields to life. */
export function showSettings() {
  for (const name of /** @type {Setting[]} */ (Object.keys(DEFAULTS))) {
    const box = document.querySelector(`#settings [name="${name}"]`);
    if (!(box instanceof HTMLInputElement)) continue;
    box.checked = setting(name);
    box.addEventListener("change", () => remember(name, `${box.checked}`));
    if (name === "vibration" && !navigator.vibrate) box.parentElement?.remove();
  }
  for (const radio of document.querySelectorAll("#settings [type=radio]")) {
    if (!(radio instanceof HTMLInputElement)) continue;
    radio.checked = radio.value === document.documentElement.dataset[radio.name];
    radio.addEventListener("change", () => {
      remember(radio.name, radio.value);
      applyThemes();
    });
  }
}

applyThemes();
showSettings();
