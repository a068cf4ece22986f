// The page for a television or tablet. It asks as an onlooker, so it is never sent a secret.

import { find, render } from "./dom.js";
import { Link } from "./link.js";
import { Player } from "./player.js";
import { screen } from "./screen.js";
import { announce } from "./frame.js";

const ZOOMS = [1, 0.92, 0.85, 0.78, 0.7, 0.6];
const link = new Link(draw, { onlooker: true });
const onlooker = new Player(link, draw);

function draw() {
  render(find("#app"), screen(onlooker));
  if (link.view) announce(link.view);
  fit();
}

/** Nobody can scroll a television, so a crowded moment is drawn smaller. */
function fit() {
  const page = document.documentElement;
  for (const zoom of ZOOMS) {
    page.style.setProperty("--zoom", String(zoom));
    if (page.scrollHeight <= page.clientHeight) return;
  }
}

addEventListener("resize", fit);
