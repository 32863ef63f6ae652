// What every part of the page needs: elements, numbers and the server.

export const byId = (id) => document.getElementById(id);

// Strings become text nodes. Nothing on this page is ever parsed as HTML.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const span = (className, text) => element("span", { className }, text);
export const tone = (value) => (value > 0 ? "good" : value < 0 ? "bad" : "");
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function signed(value, digits) {
  const size = digits === undefined ? +Math.abs(value).toFixed(2) : Math.abs(value).toFixed(digits);
  return (value > 0 ? "+" : value < 0 ? "−" : "") + size;
}

export function badge(node, className, text) {
  node.className = `badge ${className}`;
  node.textContent = text;
}

export function showAlert(message, actions = {}) {
  const box = byId("alert");
  const buttons = Object.entries({ ...actions, Close() {} }).map(([label, action]) =>
    element("button", { onclick: () => { box.hidden = true; action(); } }, label));
  box.replaceChildren(span("", message), ...buttons);
  box.hidden = false;
}

export async function ask(action, body = {}) {
  const response = await fetch(`/api/${action}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${location.hash.slice(1)}` },
    body: JSON.stringify(body, (_, value) => value?.toWellFormed?.() ?? value),
  }).catch(() => {
    throw new Error("The workbench has stopped. Copy your unsaved changes before you close this page.");
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), answer);
  return answer;
}

// Runs one job at a time. Calls that come meanwhile are merged into one more run.
export function oneAtATime(job) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    if (running) return;
    running = true;
    while (again) {
      again = false;
      await job().catch((error) => showAlert(error.message));
    }
    running = false;
  };
}
