/** The people at a table: who is there, free seats, requests and reactions. */

import { all, make, one } from "./dom.js";
import { closeInvitation, invite } from "./invitation.js";
import { recall, remember } from "./memory.js";
import { ask, tell } from "./notices.js";
import { play } from "./sound.js";

/** @import { Company, Place } from "./frames.js" */
/** @import { Table } from "./table.js" */

const STATUS = { mine: "you", here: "here", away: "away", free: "free seat", bot: "bot" };
const welcome = one(document, "dialog.welcome", HTMLDialogElement);

export class People {
  /** @type {Company | null} */
  latest = null;

  /** @param {Table} table */
  constructor(table) {
    const { root } = table;
    this.table = table;
    for (const button of all(root, "[data-react]")) {
      button.onclick = () => {
        button.closest("details")?.removeAttribute("open");
        table.send("react", { reaction: button.dataset.react });
      };
    }
    for (const button of all(root, "[data-agreed]")) {
      const agreed = button.dataset.agreed === "true";
      button.onclick = () => table.send("answer", { wish: this.latest?.request?.wish, agreed });
    }
    this.passing = one(root, ".people input", HTMLInputElement);
    this.passing.onchange = () => table.send("passing", { on: this.passing.checked });
  }

  /** Whether anybody plays from another device, or is expected to. */
  get isOnline() {
    return !!this.latest?.places.some(({ status }) => status !== "mine" && status !== "bot");
  }

  invite() {
    const advice = "Whoever opens this link can take a free seat, or watch.";
    invite(`/ui/tables/${this.table.id}/invitation`, "Invite a friend", advice).catch(tell);
  }

  /** @param {Company} company */
  show(company) {
    const before = this.latest;
    this.latest = company;
    this.#drawStrip(company);
    this.#drawSeats(company);
    this.#drawRequest(company, before);
    for (const remark of company.remarks) tell(remark);
    if (company.rematch && before && !before.rematch) {
      this.table.page.replace(this.table.id, company.rematch);
    }
    if (before) this.#noticeSeats(company, before);
    else this.#greet(company);
  }

  /** @param {Company} company */
  #greet({ places, is_host, is_over }) {
    if (is_over || this.table.isArriving || !having(places, "free")) return;
    if (is_host) this.invite();
    else if (!having(places, "mine"))
      this.#offerSeats(places.flatMap((place, seat) => (place.may.includes("claim") ? seat : [])));
  }

  /**
   * @param {Company} company
   * @param {Company} before
   */
  #noticeSeats({ places }, before) {
    const change = (/** @type {string} */ status) =>
      having(places, status) - having(before.places, status);
    if (change("free") < 0 && !having(places, "free")) {
      closeInvitation();
      welcome.close();
    }
    // The page's switches and the curtain depend on which seats this device has.
    if (change("mine")) location.reload();
  }

  /** @param {number[]} seats */
  #offerSeats(seats) {
    /** @param {number} seat */
    const label = (seat) => (seats.length > 1 ? `Sit down in seat ${seat + 1}` : "Sit down");
    const routes = seats.map((seat) => [label(seat), `seats/${seat}/claim`]);
    this.#askName("Join this game", routes, "Just watch");
  }

  /**
   * @param {string} title
   * @param {string[][]} routes The label of each button, and where it sends the name.
   * @param {string} refusal
   */
  #askName(title, routes, refusal) {
    const name = one(welcome, "input", HTMLInputElement);
    name.value = having(this.latest?.places ?? [], "mine") ? "" : recall("name", "");
    one(welcome, "h2").textContent = title;
    one(welcome, ".answers").replaceChildren(
      ...routes.map(([label = "", value]) => make("button", { className: "main", value }, label)),
      make("button", { className: "quiet", value: "" }, refusal),
    );
    welcome.returnValue = "";
    welcome.onclose = () => {
      if (!welcome.returnValue) return;
      remember("name", name.value);
      this.table.send(welcome.returnValue, { name: name.value });
    };
    welcome.showModal();
  }

  /** @param {Company} company */
  #drawStrip({ places, spectators }) {
    const strip = one(this.table.root, ".company");
    const others = places.filter(({ status }) => status !== "mine" && status !== "bot");
    strip.hidden = !others.length && !spectators;
    one(strip, "details").hidden = !having(places, "mine");
    one(strip, "ul").replaceChildren(
      ...others.map(({ name, status }) =>
        make(
          "li",
          { className: status },
          status === "free" ? "A seat is free" : `${name} is ${status}`,
        ),
      ),
      ...(spectators ? [make("li", {}, `${spectators} watching`)] : []),
    );
  }

  /** @param {Company} company */
  #drawSeats({ places, passes_alone }) {
    const rows = places.map((place, seat) => {
      const buttons = place.may.flatMap((verb) => this.#seatButton(verb, place, seat) ?? []);
      const name = make("p", {}, make("strong", {}, place.name), ` · ${STATUS[place.status]}`);
      return make("li", {}, name, ...buttons);
    });
    one(this.table.root, ".people ul").replaceChildren(...rows);
    one(this.table.root, ".people .tick").hidden = passes_alone === null;
    this.passing.checked = !!passes_alone;
  }

  /**
   * @param {string} verb
   * @param {Place} place
   * @param {number} seat
   */
  #seatButton(verb, { name, status }, seat) {
    const route = `seats/${seat}/${verb}`;
    /** @param {string} question */
    const vacate = async (question) => {
      const isEmpty = status === "free" || status === "bot";
      if (isEmpty || (await ask(question, ["Yes"])) !== null) await this.table.send(route);
    };
    const advice =
      "Open this on the other device. It works once, for ten minutes. Show nobody else.";
    /** @type {Record<string, [string, () => unknown]>} */
    const buttons = {
      claim: ["Sit here", () => this.#offerSeats([seat])],
      rename: ["Rename", () => this.#askName(`Rename ${name}`, [["Save", route]], "Cancel")],
      move: [
        "Move to another device",
        () =>
          invite(`/ui/tables/${this.table.id}/${route}`, `Move ${name}'s seat`, advice).catch(tell),
      ],
      bot: ["Give to a bot", () => vacate(`Let a bot play on for ${name}?`)],
      reopen: ["Open to anyone", () => vacate(`Free ${name}'s seat for somebody else?`)],
    };
    const [label, onclick] = buttons[verb] ?? [];
    return label && make("button", { onclick, ariaLabel: `${label}: ${name}` }, label);
  }

  /**
   * @param {Company} company
   * @param {Company | null} before
   */
  #drawRequest({ request }, before) {
    const box = one(this.table.root, ".request");
    box.hidden = !request;
    one(box, "p").textContent = request?.text ?? "";
    one(box, "[data-agreed=true]").hidden = !request?.may_agree;
    const no = one(box, "[data-agreed=false]");
    no.hidden = !request?.may_decline;
    no.textContent = request?.may_agree ? "No" : "Never mind";
    if (request?.may_agree && !before?.request) play("turn");
  }
}

/**
 * @param {Place[]} places
 * @param {string} status
 */
function having(places, status) {
  return places.filter((place) => place.status === status).length;
}
