// Puts text on the clipboard.

/**
 * Says whether the browser allowed it.
 *
 * @param {string} text
 */
export async function copyText(text) {
  const copying = navigator.clipboard?.writeText(text).then(() => true);
  if (await copying?.catch(() => false)) return true;
  // A page on a local network has no https, and so no `navigator.clipboard`.
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}
