/** The form for a PDF. */

import { all, make, one } from "../dom.js";
import { recall, remember } from "../memory.js";
import { optionsOf } from "../options.js";
import { chooseMode, form, mode, startOrdering, wantedCard, withCardNames } from "./ordering.js";
import { counted, matches } from "./words.js";

const picks = one(form, ".picks");
const query = one(picks, "[type=search]", HTMLInputElement);
const boxes = () => all(picks, "[type=number]", HTMLInputElement);
const chosen = () =>
  new Map(
    boxes().flatMap((box) => (box.valueAsNumber > 0 ? [[box.title, box.valueAsNumber]] : [])),
  );

function showPicks() {
  for (const label of all(picks, "label", HTMLElement)) {
    label.hidden = !matches(label.textContent ?? "", query.value);
  }
  const total = [...chosen().values()].reduce((sum, copies) => sum + copies, 0);
  one(picks, "legend small").textContent = `${counted(total, "card")} chosen`;
}

withCardNames((names) => {
  const copies = boxes().length || !wantedCard ? chosen() : new Map([[wantedCard, 1]]);
  const first = names.filter((name) => copies.has(name));
  const labels = [...new Set([...first, ...names])].map((name) => {
    const limits = { type: "number", min: 0, max: picks.dataset.most, placeholder: "0" };
    const box = make("input", { ...limits, title: name, value: copies.get(name) ?? "" });
    return make("label", {}, box, name);
  });
  one(picks, "div").replaceChildren(...labels);
  showPicks();
});
picks.oninput = showPicks;

if (wantedCard) chooseMode("chosen");
for (const radio of all(form, "[name=paper]", HTMLInputElement)) {
  if (radio.value === recall("paper", "")) radio.checked = true;
  radio.onchange = () => remember("paper", radio.value);
}
startOrdering(showPicks, (fields) => {
  if (mode() === "game" && !fields.has("part")) throw new Error("Choose at least one part.");
  if (mode() === "chosen" && !chosen().size) throw new Error("Choose at least one card.");
  const order = {
    options: optionsOf(form),
    paper: fields.get("paper"),
    backs: fields.has("backs"),
    bleed: fields.has("bleed"),
    save_ink: fields.has("save_ink"),
    parts: fields.getAll("part"),
    cards: mode() === "chosen" ? Object.fromEntries(chosen()) : {},
    every_card: mode() === "every",
    changed: mode() === "changed",
  };
  return [`/ui/workshop/print/${form.dataset.game}`, order];
});
