// Joining and forgetting Wi-Fi networks.

import { h } from "../dom.js";
import { field, pickOne, tapButton } from "../forms.js";
import { Fetched, form, item } from "./parts.js";

const STRONG_SIGNAL = 50;
const AS_TYPED = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
/** @type {[boolean, string][]} */
const KINDS = [
  [false, "An ordinary network"],
  [true, "A hidden network"],
];

export class WifiScreen {
  /** @param {OwnerLink} link */
  constructor(link) {
    this.link = link;
    /** @type {Fetched<WifiOverview>} */
    this.overview = new Fetched(link, "wifi");
    /** @type {{ssid: string, password: string, isListed: boolean, hidden: boolean} | null} */
    this.wanted = null;
  }

  draw() {
    if (this.wanted) return this.joinForm(this.wanted);
    return this.overview.draw(({ hotspot, networks, last_attempt: last }) => [
      hotspot && h("p.hint", `The box is on its own Wi-Fi, ${hotspot}.`),
      last &&
        last.state === "failed" &&
        !this.link.news &&
        h("p.aside.warning", `Last try: ${last.detail}`),
      h("h2.caption", "Which should the box use?"),
      h(
        "ul.items",
        networks.map((network) => this.networkItem(network)),
      ),
      tapButton("Another network", () => this.pick("")),
    ]);
  }

  /** @private @param {WifiNetwork} network */
  networkItem(network) {
    const { ssid } = network;
    const join = () => (network.open ? this.join(ssid, "", false) : this.pick(ssid));
    return item(ssid, noteOn(network), [
      !network.in_use && tapButton("Join", join, { "aria-label": `Join ${ssid}` }),
      network.saved &&
        tapButton("Forget", () => this.forget(ssid), { "aria-label": `Forget ${ssid}` }),
    ]);
  }

  /** @private @param {string | null} ssid Empty for one that is not listed, null for none. */
  pick(ssid) {
    this.wanted = ssid === null ? null : { ssid, password: "", isListed: !!ssid, hidden: false };
    this.link.tell(null);
    this.link.redraw();
  }

  /** @private @param {NonNullable<WifiScreen["wanted"]>} wanted */
  joinForm(wanted) {
    const { ssid, password, isListed, hidden } = wanted;
    /** @param {Partial<typeof wanted>} typed */
    const change = (typed) => {
      Object.assign(wanted, typed);
      this.link.redraw();
    };
    const secret = { type: "password", required: isListed ? "" : null };
    const named = { ...AS_TYPED, required: "" };
    const boxes = [
      isListed && h("p.hint", { dir: "auto" }, ssid),
      !isListed && field("input", "Its name", ssid, (text) => change({ ssid: text }), named),
      field("input", "Its password", password, (text) => change({ password: text }), secret),
      !isListed && pickOne("Its kind", KINDS, hidden, (hides) => change({ hidden: hides })),
      h("p.aside", "This phone may lose the box. The box will say how it went, and its address."),
    ];
    return [
      form(boxes, "Join", () => this.join(wanted.ssid, wanted.password, wanted.hidden)),
      tapButton("Never mind", () => this.pick(null), { class: "quiet" }),
    ];
  }

  /** @private @param {string} ssid @param {string} password @param {boolean} hidden */
  join(ssid, password, hidden) {
    const doing =
      `Listen to the box. If it joins ${ssid}, put this phone on ${ssid} too, and open the ` +
      "address that it says. If not, put this phone back on the Wi-Fi that it is on now.";
    this.change(doing, "wifi/join", { ssid, password: password || null, hidden });
  }

  /** @private @param {string} ssid */
  forget(ssid) {
    const doing = `If the box is on ${ssid}, it goes to its own Wi-Fi. Its menu spells the password.`;
    this.change(doing, "wifi/forget", { ssid });
  }

  /** @private @param {string} doing @param {string} path @param {object} body */
  change(doing, path, body) {
    this.link.run(doing, async () => {
      const news = await this.link.runTask(path, body);
      if (!news.isBad) this.wanted = null;
      await this.overview.refresh();
      return news;
    });
  }
}

/** @param {WifiNetwork} network */
function noteOn({ in_use: isInUse, saved, signal, open }) {
  if (isInUse) return "The box is on this one.";
  if (signal === null) return "Saved, but not near.";
  const strength = signal >= STRONG_SIGNAL ? "Strong signal" : "Weak signal";
  return [strength, saved && ", saved", open && ", no password", "."];
}
