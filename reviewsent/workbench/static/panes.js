// The dividers that resize the panes, and the tabs of the lower one.

import { byId } from "./common.js";

const KEY_STEPS = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 };

// A divider sets the share of its parent that the pane before it takes.
for (const divider of document.querySelectorAll("[role=separator]")) {
  const isUpright = divider.ariaOrientation === "vertical";
  const resize = (percent) => {
    divider.ariaValueNow = Math.round(10 * Math.min(Math.max(percent, 8), 92)) / 10;
    divider.previousElementSibling.style.flexBasis = `${divider.ariaValueNow}%`;
  };
  divider.onpointerdown = (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  };
  divider.onpointermove = (event) => {
    if (!divider.hasPointerCapture(event.pointerId)) return;
    const box = divider.parentElement.getBoundingClientRect();
    resize(100 * (isUpright ? (event.clientX - box.left) / box.width : (event.clientY - box.top) / box.height));
  };
  divider.onkeydown = (event) => {
    if (!(event.key in KEY_STEPS)) return;
    event.stopPropagation();
    resize(Number(divider.ariaValueNow) + KEY_STEPS[event.key]);
  };
  resize(Number(divider.ariaValueNow));
}

const tabs = [...document.querySelectorAll("[role=tab]")];
const panelOf = (tab) => byId(tab.getAttribute("aria-controls"));
for (const tab of tabs) tab.onclick = () => showPanel(panelOf(tab).id);

export const shownPanel = () => tabs.map(panelOf).find((panel) => !panel.hidden).id;

export function showPanel(id) {
  for (const tab of tabs) {
    tab.ariaSelected = panelOf(tab).id === id;
    panelOf(tab).hidden = panelOf(tab).id !== id;
  }
  byId(id).querySelector("input")?.focus();
}
