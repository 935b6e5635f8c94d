/** The dialog with a link and its QR code, for another device. */

import { one } from "./dom.js";
import { morph } from "./morph.js";
import { tell } from "./notices.js";
import { request } from "./server.js";

const dialog = one(document, "dialog.invitation", HTMLDialogElement);
const link = one(dialog, "input", HTMLInputElement);

const CLOSED =
  "Only this computer can reach Playmat now. The button lets in devices on the same network.";

/**
 * @param {string} route Where to ask for the link.
 * @param {string} title
 * @param {string} advice
 */
export async function invite(route, title, advice) {
  const answer = await request("POST", route);
  /** @param {boolean} on */
  const share = (on) =>
    request("POST", "/ui/sharing", { on })
      .then(() => invite(route, title, advice))
      .catch((error) => (one(dialog, "p").textContent = error.message));
  one(dialog, "h2").textContent = title;
  one(dialog, "p").textContent = answer.link ? advice : CLOSED;
  one(dialog, ".qr").hidden = one(dialog, ".link").hidden = !answer.link;
  morph(one(dialog, ".qr"), answer.qr ?? "");
  link.value = answer.link ?? "";
  Object.assign(one(dialog, "[data-share]"), {
    hidden: !answer.may_share,
    onclick: () => share(true),
  });
  Object.assign(one(dialog, "[data-stop]"), {
    hidden: !answer.may_stop,
    onclick: () => share(false),
  });
  if (!dialog.open) dialog.showModal();
  return answer;
}

export function closeInvitation() {
  dialog.close();
}

one(dialog, "[data-copy]").onclick = () => {
  link.select();
  // Over plain HTTP a browser has no `navigator.clipboard`, and this is the one way left.
  tell(document.execCommand("copy") ? "The link is copied." : "Copy the selected link.");
};
