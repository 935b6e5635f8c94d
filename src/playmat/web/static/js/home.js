/** The home page: quick starts, uploads, and deleting saved games. */

import { all, one } from "./dom.js";
import { remember } from "./memory.js";
import { ask, tell } from "./notices.js";
import { request } from "./server.js";

/** @param {HTMLElement} button */
async function start(button) {
  const game = button.closest("[data-game]")?.getAttribute("data-game");
  const { seats = "", guide } = button.dataset;
  const order = { game, seats: seats.trim().split(" "), options: JSON.parse(guide ?? "{}") };
  const { id } = await request("POST", "/ui/tables", order);
  if (guide) remember(`switches:${id}`, ["guide"]);
  location.assign(`/tables/${id}`);
}

/** @param {File} file */
async function open(file) {
  let answer = await request("POST", "/ui/uploads", file);
  if (answer.games) {
    /** @type {{title: string, error: string | null}[]} */
    const games = answer.games;
    const titles = games.map((game, index) => `${index + 1}. ${game.error ?? game.title}`);
    const chosen = await ask(`${file.name} has ${games.length} games. Which one?`, titles);
    if (chosen === null) return;
    answer = await request("POST", `/ui/uploads?game=${chosen + 1}`, file);
  }
  // Any step past the end opens the game where it stands, without playing it all again.
  remember(`seen:${answer.id}`, Number.MAX_SAFE_INTEGER);
  location.assign(`/tables/${answer.id}`);
}

/** @param {string | undefined} id */
async function erase(id) {
  if ((await ask("Delete this game for good?", ["Delete it"])) === null) return;
  await request("DELETE", `/ui/tables/${id}`);
  location.reload();
}

for (const button of all(document, "[data-seats]", HTMLButtonElement)) {
  button.onclick = () => {
    button.disabled = true;
    start(button).catch((error) => {
      button.disabled = false;
      tell(error);
    });
  };
}
for (const button of all(document, "[data-delete]")) {
  button.onclick = () => erase(button.dataset.delete).catch(tell);
}
const chooser = one(document, "input[type=file]", HTMLInputElement);
chooser.onchange = () => {
  const file = chooser.files?.[0];
  chooser.value = "";
  if (file) open(file).catch(tell);
};
// The Back button would otherwise bring back a list that lacks the game just played.
addEventListener("pageshow", (event) => event.persisted && location.reload());
