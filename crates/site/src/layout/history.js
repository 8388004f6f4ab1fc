// The home page becomes a game's page in place, so Back and Forward between the two only change the
// address. This loads the page that the address names.

addEventListener("popstate", () => location.reload());

// The same, if that happened before this script ran.
const [loaded] = performance.getEntriesByType("navigation");
if (loaded && new URL(loaded.name).pathname !== location.pathname) location.reload();
