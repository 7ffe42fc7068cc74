const $ = (selector) => document.querySelector(selector);
const screen = $("#screen"), pending = [];
let state = {}, sending = false, pressed = null, rolled = [0, 0];

// Gestures go one at a time, in order. Without an action, this fetches the state.
async function send(action, by) {
  // What comes while the phone is busy joins what waits, so that nothing is lost and nothing lags.
  const last = pending.at(-1);
  if (by === "wheel" && last?.by === by) {
    last.action.x2 += action.x2 - action.x1;
    last.action.y2 += action.y2 - action.y1;
  } else if (by === "keyboard" && last?.by === by && action.text && last.action.text) {
    last.action.text += action.text;
  } else pending.push({ action, by });
  if (sending) return;
  document.body.ariaBusy = sending = true;
  while (pending.length) await exchange(pending.shift()).catch((fault) => {
    pending.length = 0;
    complain(fault instanceof TypeError ? "harness play has stopped." : fault.message);
  });
  document.body.ariaBusy = sending = false;
}

async function exchange({ action, by }) {
  if (state.over && action) return;
  const response = await fetch("state", action && { method: "POST", body: JSON.stringify({ action, by, turn: state.turn }) });
  if (response.status === 409) pending.length = 0;
  else if (!response.ok) throw new Error(await response.text());
  const briefed = $("#briefing")?.open ?? true;
  state = await response.json();
  screen.src = state.screen;
  $("#panel").innerHTML = state.panel;
  if ($("#briefing")) $("#briefing").open = briefed;
  $("#ask").hidden = $("#finish").hidden = $("#wait").hidden = !state.asks;
  $("#controls").hidden = Boolean(state.over);
  $("#next").hidden = !state.more;
  complain(state.fault);
}

function complain(text) {
  $("#fault").textContent = text;
  $("#fault").hidden = !text;
}

function point({ clientX, clientY }) {
  const { left, top, width, height } = screen.getBoundingClientRect();
  const within = (share, size) => Math.round(Math.max(0, Math.min(share, 1)) * size);
  return [within((clientX - left) / width, screen.naturalWidth), within((clientY - top) / height, screen.naturalHeight)];
}

screen.onpointerdown = (event) => {
  pressed = event.button === 0 ? event : null;
  screen.setPointerCapture(event.pointerId);
  screen.focus();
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
  const scale = ([1, 32, screen.height][event.deltaMode] * screen.naturalWidth) / screen.width;
  const turned = event.shiftKey && !event.deltaX ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
  const [dx, dy] = (rolled = rolled.map((sum, axis) => sum + turned[axis] * scale)), [x, y] = point(event);
  // A touchpad sends crumbs, and the phone takes a very short swipe for a tap.
  if (Math.max(Math.abs(dx), Math.abs(dy)) < screen.naturalWidth / 30) return;
  rolled = [0, 0];
  send({ type: "swipe", x1: x, y1: y, x2: x - dx, y2: y - dy }, "wheel");
};

const isOurs = ({ target }) => !target.closest("input, summary, a, button");
addEventListener("keydown", (event) => {
  const { key } = event, name = { Enter: "enter", Backspace: "backspace", Tab: "tab" }[key];
  const chord = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (!isOurs(event) || chord || (key === "Tab" && (event.shiftKey || event.target !== screen))) return;
  if (key === "Escape") send({ type: "key", name: "back" });
  else if (name) send({ type: "key", name }, "keyboard");
  else if ([...key].length === 1) send({ type: "type", text: key }, "keyboard");
  else return;
  event.preventDefault();
});
addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (isOurs(event) && text) send({ type: "type", text }, "keyboard");
});

for (const form of document.forms) form.onsubmit = (event) => {
  event.preventDefault();
  send({ type: form.id === "finish" ? "done" : form.id, ...Object.fromEntries(new FormData(form)) });
  form.reset();
};
for (const button of document.querySelectorAll("[data-key]")) button.onclick = () => {
  send({ type: "key", name: button.dataset.key });
  screen.focus();
};
$("#wait").onclick = () => send({ type: "wait" });
$("#next").onclick = () => send();
send();
