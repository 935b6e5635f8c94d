/** The people at a table: who is there, free seats, requests and reactions. */

import { all, make, one } from "./dom.js";
import { closeInvitation, invite } from "./invitation.js";
import { recall, remember } from "./memory.js";
import { ask, tell } from "./notices.js";
import { play } from "./sound.js";

/** @import { Company, Place } from "./frames.js" */
/** @import { Table } from "./table.js" */

/** @type {Record<string, string>} */
const STATUS = { mine: "you", free: "free seat" };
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
      button.onclick = (event) => {
        // The second half of a double click would land on a request that is already answered.
        if (event.detail < 2) table.send("answer", { wish: this.latest?.request?.wish, agreed });
      };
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
    const places = this.latest?.places ?? [];
    const seat = places.findIndex(({ status }) => status === "mine");
    const rename = (/** @type {string} */ name) => this.#sendName(`seats/${seat}/rename`, name);
    const sender = having(places, "mine") === 1 ? { name: places[seat]?.name ?? "", rename } : null;
    invite(`/ui/tables/${this.table.id}/invitation`, "Invite a friend", advice, sender).catch(tell);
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
    const [mine, had] = [having(places, "mine"), having(before.places, "mine")];
    const isFull = having(before.places, "free") && !having(places, "free");
    if (isFull || mine < had) closeInvitation();
    if (isFull) welcome.close();
    if (mine < had && having(places, "bot") === having(before.places, "bot")) {
      tell("This device no longer has that seat.");
    }
    // A device that several people share has a switch of its own on the page.
    if (mine > 1 !== had > 1) location.reload();
    const isRenamed = places.some(({ name }, seat) => name !== before.places[seat]?.name);
    if (isRenamed && mine === had && !this.table.replay.isOpen) this.table.watch();
  }

  /**
   * @param {string} route
   * @param {string} name
   */
  #sendName(route, name) {
    remember("name", name);
    this.table.send(route, { name });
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
    welcome.onclose = () => welcome.returnValue && this.#sendName(welcome.returnValue, name.value);
    welcome.showModal();
  }

  /** @param {Company} company */
  #drawStrip({ places, spectators }) {
    const strip = one(this.table.root, ".company");
    strip.hidden = !this.isOnline && !spectators;
    one(strip, "details").hidden = !having(places, "mine");
    one(strip, "ul").replaceChildren(
      ...places.flatMap((place, seat) => {
        const { name, status } = place;
        if (status === "mine" || status === "bot") return [];
        const words = status === "free" ? "A seat is free" : `${name} is ${status}`;
        return make("li", { className: status }, words, this.#remedy(place, seat) ?? "");
      }),
      ...(spectators ? [make("li", {}, `${spectators} watching`)] : []),
    );
  }

  /**
   * The likeliest thing to do about a seat at which nobody is playing.
   * @param {Place} place
   * @param {number} seat
   */
  #remedy(place, seat) {
    if (place.status !== "free") {
      return place.may.includes("bot") ? this.#seatButton("bot", place, seat) : null;
    }
    if (having(this.latest?.places ?? [], "mine")) {
      return make("button", { onclick: () => this.invite() }, "Invite");
    }
    return place.may.includes("claim") ? this.#seatButton("claim", place, seat) : null;
  }

  /** @param {Company} company */
  #drawSeats({ places, passes_alone }) {
    const rows = places.map((place, seat) => {
      const buttons = place.may.flatMap((verb) => this.#seatButton(verb, place, seat) ?? []);
      const name = make(
        "p",
        {},
        make("strong", {}, place.name),
        ` · ${STATUS[place.status] ?? place.status}`,
      );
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
