// The settings that belong to this browser, kept in its local storage and shown as checkboxes.

const DEFAULTS = { numbers: false, sound: true, confirm: true, threats: false };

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

/** Brings the page's checkboxes to life. */
export function showSettings() {
  for (const name of /** @type {Setting[]} */ (Object.keys(DEFAULTS))) {
    const box = document.querySelector(`#settings [name="${name}"]`);
    if (!(box instanceof HTMLInputElement)) continue;
    box.checked = setting(name);
    box.addEventListener("change", () => remember(name, `${box.checked}`));
  }
}

showSettings();
