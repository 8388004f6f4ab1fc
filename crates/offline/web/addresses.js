// The site's addresses are kept in the query, as in `/any/folder/?/games/3?move=4`. So every page is
// the one `index.html`, which any static host can serve under any path.

/** The page's address, as the site's routes have it. */
export function here() {
  const query = location.search.slice(1);
  const isAddress = /^\/(?![/\\])/.test(query);
  // Chat programs append parameters of their own.
  const address = isAddress ? query.replace(/^([^?&]*)&/, "$1?") : `/${location.search}`;
  return new URL(address + location.hash, location.origin);
}

/**
 * One of the site's addresses as the browser is to show it, relative to the app's folder.
 *
 * @param {string | URL} address
 */
export function shown(address) {
  const { pathname, search, hash } = new URL(address, here());
  return pathname + search === "/" ? `./${hash}` : `?${pathname}${search}${hash}`;
}

/** Keeps the page's links inside the app, so that they also work when copied or opened in a tab. */
export function followLinks() {
  const rewrite = () => {
    for (const link of document.querySelectorAll('a[href^="/"]:not([download])')) {
      link.setAttribute("href", shown(link.getAttribute("href") ?? ""));
    }
  };
  const mayHaveLinks = (/** @type {MutationRecord} */ { target }) =>
    !(target instanceof SVGElement);
  const changes = { subtree: true, childList: true, attributeFilter: ["href"] };
  new MutationObserver((all) => all.some(mayHaveLinks) && rewrite()).observe(document, changes);
}
