// The home page becomes a game's page in place, so Back and Forward between the two only change the
// address. This loads the page that the address names.

import { host } from "../session/host.js";

addEventListener("popstate", () => location.reload());

// The same, if that happened before this script ran.
if (host.loadedAt().pathname !== host.here().pathname) location.reload();
