// What is remembered from one page to the next, by the tab or by the browser. Where the browser
// forbids that, it is nothing.

/** @typedef {"sessionStorage" | "localStorage"} StorageName */

/**
 * @param {string} key
 * @param {StorageName} storage
 */
export function kept(key, storage = "sessionStorage") {
  try {
    return window[storage].getItem(`wuziqi.${key}`);
  } catch {
    return null;
  }
}

/**
 * Returns whether it could.
 *
 * @param {string} key
 * @param {string} value
 * @param {StorageName} storage
 */
export function keep(key, value, storage = "sessionStorage") {
  try {
    window[storage].setItem(`wuziqi.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
