// What every part of the page needs: elements, numbers, alerts and the server.

export const byId = (id) => document.getElementById(id);

// Strings become text nodes, so a review is never read as HTML.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const span = (className, text) => element("span", { className }, text);
export const button = (label, onclick) => element("button", { onclick }, label);
export const tone = (value) => (value > 0 ? "good" : value < 0 ? "bad" : "");
export const counted = (count, noun, plural = `${noun}s`) => `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

export function signed(value, digits) {
  const size = digits === undefined ? +Math.abs(value).toFixed(2) : Math.abs(value).toFixed(digits);
  return (value > 0 ? "+" : value < 0 ? "−" : "") + size;
}

export function badge(node, className, text) {
  node.className = `badge ${className}`;
  node.textContent = text;
}

export const hideAlert = () => { byId("alert").hidden = true; };

export function showAlert(message, actions = {}, ...details) {
  const buttons = Object.entries({ ...actions, Close() {} }).map(([label, action]) =>
    button(label, () => { hideAlert(); action(); }));
  byId("alert").replaceChildren(span("", message), ...buttons, ...details);
  byId("alert").hidden = false;
}

export class Unreachable extends Error {}

// Tells the window, by a "server" event, whether this page's server is still there.
export async function ask(action, body = {}) {
  const response = await fetch(`/api/${action}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${location.hash.slice(1)}` },
    body: JSON.stringify(body, (_, value) => value?.toWellFormed?.() ?? value),
  }).catch(() => null);
  const answer = await response?.json().catch(() => ({ error: "The workbench failed. Its terminal shows why." }));
  const isThere = Boolean(response) && response.status !== 403;
  dispatchEvent(new CustomEvent("server", { detail: isThere }));
  if (!isThere) throw new Unreachable(answer?.error ?? "The workbench has stopped.");
  if (!response.ok) throw Object.assign(new Error(answer.error), answer);
  return answer;
}

export function report(error) {
  if (!(error instanceof Unreachable)) showAlert(error.message);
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
      await job().catch(report);
    }
    running = false;
  };
}
