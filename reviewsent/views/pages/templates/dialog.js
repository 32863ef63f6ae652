const dialog = document.querySelector("dialog");
const steps = dialog.querySelectorAll("[data-step]");
let opened = null;

// Shows `items[at]` over the page, and lets the reader step through the others. `detail(item)` gives
// a `title` and a `content`, in which the element of class "chosen" is scrolled to.
function openDetail(items, at, detail) {
  opened = { items, at, detail };
  const { title, content } = detail(items[at]);
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector(".detail").replaceChildren(html("div", {}, content));
  for (const step of steps) {
    step.hidden = items.length < 2;
    // A button that was truly disabled would drop the focus.
    step.ariaDisabled = !items[at + Number(step.dataset.step)];
  }
  if (!dialog.open) dialog.showModal();
  // An entry in the history lets Back close the detail, and not leave the page.
  if (!history.state?.detail) history.pushState({ detail: true }, "");
  dialog.scrollTop = 0;
  dialog.querySelector(".chosen")?.scrollIntoView();
}

for (const step of steps) {
  step.addEventListener("click", () => {
    if (step.ariaDisabled !== "true") openDetail(opened.items, opened.at + Number(step.dataset.step), opened.detail);
  });
}
dialog.querySelector(".close").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => !dialog.open && history.state?.detail && history.back());
addEventListener("popstate", () => {
  if (history.state?.detail && opened) openDetail(opened.items, opened.at, opened.detail);
  else dialog.close();
});
