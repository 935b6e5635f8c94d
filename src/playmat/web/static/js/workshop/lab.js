/** The lab's form. */

import { all, one } from "../dom.js";
import { optionsOf } from "../options.js";
import { chooseMode, form, mode, startJobForm, wantedCard, withCardNames } from "./job_form.js";

const aims = all(form, "[data-aim]").map((aim) => ({
  name: aim.dataset.aim,
  checkbox: one(aim, "[type=checkbox]", HTMLInputElement),
  ends: all(aim, "[type=number]", HTMLInputElement),
}));

function arrange() {
  const count = Number(new FormData(form).get("count"));
  all(form, "[data-seat]", HTMLElement).forEach((seat, index) => {
    seat.hidden = one(seat, "select", HTMLSelectElement).disabled = index >= count;
  });
  for (const { checkbox, ends } of aims) for (const end of ends) end.disabled = !checkbox.checked;
  offerOnlyChanges();
}

function offerOnlyChanges() {
  const [versus, options] = [one(form, "[name=versus]", HTMLSelectElement), optionsOf(form)];
  for (const choice of versus.options) {
    const changes = Object.entries(JSON.parse(choice.value));
    choice.hidden = choice.disabled = changes.every(
      ([name, value]) => JSON.stringify(value) === JSON.stringify(options[name]),
    );
  }
  if (versus.selectedOptions[0]?.disabled) {
    versus.selectedIndex = [...versus.options].findIndex((choice) => !choice.disabled);
  }
}

/**
 * The report tells what the change does. Of two sets, the one that was chosen first is the change.
 * @param {Record<string, any>} other
 */
function comparison(other) {
  const options = optionsOf(form);
  const set = Object.keys(other).find((name) => other[name]?.saved);
  if (!set) return { versus: other };
  return { options: { ...options, ...other }, versus: { [set]: options[set] } };
}

/** @param {FormData} fields */
function question(fields) {
  if (mode() === "compare") return comparison(JSON.parse(String(fields.get("versus"))));
  if (mode() === "try") return { trying: fields.get("trying") };
  if (mode() === "simulate") return { skill: fields.has("skill") };
  const chosen = aims.filter(({ checkbox }) => checkbox.checked);
  if (!chosen.length) throw new Error("Choose at least one aim.");
  return {
    aims: chosen.map(({ name, ends }) =>
      ends.some((end) => end.value) ? `${name}=${ends.map((end) => end.value).join("..")}` : name,
    ),
    trials: Number(fields.get("trials")),
  };
}

if (wantedCard) {
  chooseMode("try");
  one(form, "[name=trying]", HTMLInputElement).value = wantedCard;
}
withCardNames((names) => {
  one(form, "#card-names").replaceChildren(...names.map((name) => new Option(name)));
});
startJobForm(arrange, (fields) => [
  `/ui/workshop/lab/${form.dataset.game}/${mode() === "tune" ? "tune" : "simulate"}`,
  {
    options: optionsOf(form),
    seats: fields.getAll("seat"),
    games: Number(fields.get("games")),
    seed: fields.get("seed") ? Number(fields.get("seed")) : null,
    ...question(fields),
  },
]);
