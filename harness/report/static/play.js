const $ = (selector) => document.querySelector(selector);
const screen = $("#screen");
let queue = Promise.resolve(), waiting = 0, over = false, pressed = null, lastWheel = 0;

// Actions go one at a time, in order. Without one, this fetches the state.
function send(action) {
  waiting++;
  queue = queue.then(() => exchange(action)).catch((fault) => {
    $("#fault").textContent = fault instanceof TypeError ? "harness play has stopped." : fault.message;
    $("#fault").hidden = false;
  }).finally(() => waiting--);
}

async function exchange(action) {
  if (over && action) return;
  const response = await fetch("state", action && { method: "POST", body: JSON.stringify(action) });
  if (!response.ok) throw new Error(await response.text());
  const state = await response.json();
  over = Boolean(state.over);
  screen.src = state.screen;
  $("#panel").innerHTML = state.panel;
  $("#ask").hidden = $("#done").hidden = !state.asks;
  $("#controls").hidden = over;
  $("#next").hidden = !state.more;
  $("#fault").hidden = true;
}

function point({ clientX, clientY }) {
  const { left, top, width, height } = screen.getBoundingClientRect();
  const within = (share, size) => Math.round(Math.max(0, Math.min(share, 1)) * size);
  return [within((clientX - left) / width, screen.naturalWidth), within((clientY - top) / height, screen.naturalHeight)];
}

screen.onpointerdown = (event) => {
  pressed = event.button === 0 ? event : null;
  screen.setPointerCapture(event.pointerId);
};
screen.onpointerup = (event) => {
  if (!pressed) return;
  const [x, y] = point(pressed), [x2, y2] = point(event);
  const moved = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > 10;
  const held = event.timeStamp - pressed.timeStamp > 600;
  send(moved ? { type: "swipe", x1: x, y1: y, x2, y2 } : { type: held ? "long_press" : "tap", x, y });
  pressed = null;
};
screen.onwheel = (event) => {
  event.preventDefault();
  // One turn of the wheel is many events, and each action costs a step.
  const fresh = event.timeStamp - lastWheel > 200;
  lastWheel = event.timeStamp;
  if (fresh && !waiting && event.deltaY) send({ type: "scroll", direction: event.deltaY > 0 ? "down" : "up" });
};
for (const form of document.forms) form.onsubmit = (event) => {
  event.preventDefault();
  send({ type: form.id, ...Object.fromEntries(new FormData(form)) });
  form.reset();
};
for (const button of document.querySelectorAll("[data-key]")) button.onclick = () => send({ type: "key", name: button.dataset.key });
$("#done").onclick = () => send({ type: "done" });
$("#next").onclick = () => send();
send();
