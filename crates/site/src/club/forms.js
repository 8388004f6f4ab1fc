// Sends the club's forms without leaving the page, so that a refusal stands beside what was typed.

import { copyText } from "../layout/clipboard.js";
import { find, html, setText } from "../layout/dom.js";
import { host } from "../session/host.js";

const PATIENCE_MS = 15_000;

/** @param {Response} response */
export async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * Makes a form's request, one at a time, and says in the form what has gone wrong.
 *
 * @param {HTMLFormElement} form
 * @param {() => Promise<Response>} request
 * @param {(response: Response) => Promise<void>} take an answer that is no refusal
 */
export async function attempt(form, request, take) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  for (const old of document.querySelectorAll(".problem")) old.remove();
  let problem = "";
  try {
    const response = await request();
    if (response.ok) await take(response);
    else {
      const page = await pageOf(response);
      problem = (page.querySelector("[data-reason], .notice-page p") ?? page.body).textContent;
    }
  } catch {
    problem = find(document, "main", HTMLElement).dataset.unreachable ?? "";
  }
  form.ariaBusy = null;
  if (!problem) return;
  const said = html("p", { class: "problem", role: "alert" }, problem);
  // The form may have been drawn again meanwhile.
  (form.isConnected ? form : find(document, "main", HTMLElement)).append(said);
  said.scrollIntoView({ block: "nearest" });
}

/**
 * Goes where an answer leads. One that leads nowhere holds a secret, which is shown only now.
 *
 * @param {HTMLFormElement} form
 * @param {Response} response
 */
async function follow(form, response) {
  const [there, here] = [new URL(response.url), host.here()];
  const page = await pageOf(response);
  if (page.querySelector("[data-secret]")) {
    find(document, "main", HTMLElement).replaceWith(find(page, "main", HTMLElement));
    return find(document, "[data-secret]", HTMLElement).focus();
  }
  form.reset();
  if (there.pathname + there.search === here.pathname + here.search) location.reload();
  else location.assign(host.shown(there));
  // The form stays busy until the page has gone, or comes back.
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  event.preventDefault();
  const question = submitter?.dataset.question;
  if (question && !confirm(question)) return;
  const fields = [...new FormData(form, submitter)].map(([name, value]) => [name, `${value}`]);
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const options = { method: "POST", body: new URLSearchParams(fields) };
  const request = () =>
    host.fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  attempt(form, request, (response) => follow(form, response));
});

// A form that opens at the foot of the screen would lie under the tab bar.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof Element && target.matches("details.edit[open]"))
      target.scrollIntoView({ block: "center" });
  },
  { capture: true },
);

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-copied]") : null;
  const field = button?.parentElement?.querySelector("input");
  if (!button || !field) return;
  field.select();
  if (await copyText(field.value)) setText(button, button.getAttribute("data-copied") ?? "");
});
