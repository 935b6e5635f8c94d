/** Making a table from a file of games, or from a moment in another table's game. */

import { make, one } from "./dom.js";
import { remember } from "./memory.js";
import { ask, dismiss, tell } from "./notices.js";
import { request } from "./server.js";

/** @typedef {{title: string, about: string, error: string | null}} Entry */

const PAST_THE_END = Number.MAX_SAFE_INTEGER;

/** @param {File} file */
export async function openFile(file) {
  const { id, games } = await upload(file);
  if (!games) return goTo(id);
  const chosen = await choose(file.name, games);
  if (chosen === null) return;
  const { title, error } = games[chosen];
  if (!title) return tell(error);
  if (error && (await ask(error, ["Open it as far as it goes"])) === null) return;
  goTo((await upload(file, { game: chosen + 1, ...(error && { steps: PAST_THE_END }) })).id);
}

/**
 * @param {string} tableId
 * @param {number} steps
 * @param {string[]} levels
 */
export async function playOn(tableId, steps, levels) {
  const record = await request("GET", `/ui/tables/${tableId}/record`);
  const answers = levels.map((level) => `Take the side to move, against the ${level} bot`);
  const chosen = await ask("Play on at a new table?", ["With the same players", ...answers]);
  if (chosen === null) return;
  goTo((await upload(record, { steps, ...(chosen && { against: levels[chosen - 1] }) })).id);
}

/**
 * @param {object} content
 * @param {Record<string, any>} [query]
 */
function upload(content, query) {
  tell("Reading…", true);
  return request("POST", `/ui/uploads?${new URLSearchParams(query)}`, content).finally(dismiss);
}

/** Opens a game where it stands, without playing it all again. @param {string} id */
function goTo(id) {
  remember(`seen:${id}`, PAST_THE_END);
  location.assign(`/tables/${id}`);
}

/**
 * The index of the game that is chosen, or null if the reader backs out.
 * @param {string} fileName
 * @param {Entry[]} games
 * @returns {Promise<number | null>}
 */
function choose(fileName, games) {
  const dialog = one(document, "dialog.collection", HTMLDialogElement);
  const search = one(dialog, "input", HTMLInputElement);
  const rows = games.map(row).map((button) => ({ button, text: plain(button.textContent ?? "") }));
  const sift = () => {
    const words = plain(search.value).split(" ");
    for (const { button, text } of rows) button.hidden = !words.every((w) => text.includes(w));
    const found = rows.filter(({ button }) => !button.hidden).length;
    one(dialog, "[role=status]").textContent = `${found} of ${games.length} games`;
  };
  one(dialog, "h2").textContent = fileName;
  one(dialog, "form").replaceChildren(...rows.map(({ button }) => button));
  search.value = dialog.returnValue = "";
  search.oninput = sift;
  sift();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? Number(dialog.returnValue) : null);
  });
}

/**
 * @param {Entry} game
 * @param {number} index
 */
function row({ title, about, error }, index) {
  return make(
    "button",
    { value: `${index}` },
    `${index + 1}. ${title} `,
    make("small", {}, `${about} `),
    error ? make("small", { className: "fault" }, error) : "",
  );
}

/** Without case or accents. @param {string} text */
function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
