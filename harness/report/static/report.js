// The address holds the whole state: #cause=loop&app=food&episode=ID&step=3.
const data = JSON.parse(document.getElementById("data").textContent);
const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const state = () => new URLSearchParams(location.hash.slice(1));
const PAGE = 25;
const order = ["failed", "unclean", "clean"];
data.rows.sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
let matches = [], limit = PAGE, page = null, step = 0;

function address(changes) {
  const next = state();
  for (const [key, value] of Object.entries(changes)) value === "" ? next.delete(key) : next.set(key, value);
  return "#" + next;
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function holds(row, key, wanted) {
  if (key === "q") return [row.id, ...Object.values(row.cause)].join(" ").toLowerCase().includes(wanted.toLowerCase());
  return key === "cause" ? wanted in row.cause : [row[key]].flat().includes(wanted);
}

function session({ id }) {
  const [, number] = id.match(/^session-0*(\d+)--/) ?? [];
  return number ? [make("span", { className: "muted" }, ` · session ${number}`)] : [];
}

function list() {
  const now = state(), controls = $$(".filters [name]");
  for (const control of controls) control.value = now.get(control.name) ?? "";
  const filters = controls.map(({ name }) => [name, now.get(name)]).filter(([, wanted]) => wanted);
  matches = data.rows.filter((row) => filters.every(([key, wanted]) => holds(row, key, wanted)));
  if (!controls.length) return;
  $("#matches").textContent = `${matches.length.toLocaleString("en")} of ${data.rows.length.toLocaleString("en")}`;
  $("#more").hidden = matches.length <= limit;
  $(".episodes tbody").replaceChildren(...matches.slice(0, limit).map((row) => make("tr", {}, ...[
    make("div", {}, make("a", { href: address({ episode: row.id }) }, row.task), ...session(row)),
    row.persona,
    row.trial,
    make("span", { className: `badge ${row.status}` }, data.statuses[row.status]),
    make("div", {}, ...Object.entries(row.cause).map(([key, text]) =>
      make("small", {}, make("b", {}, data.causes[key]), " ", text))),
    row.steps,
    row.questions,
  ].map((cell) => make("td", {}, cell)))));
}

function route() {
  const id = state().get("episode");
  list();
  $("#overview").hidden = Boolean(id);
  $("#episode").hidden = !id;
  page = null;
  if (!id) return location.hash && $("#episodes")?.scrollIntoView();
  const script = make("script", { src: `report/${encodeURIComponent(id)}.js` });
  script.onload = () => script.remove();
  script.onerror = () => $("#episode").replaceChildren(
    make("p", { className: "notice alarm" }, `There is no page for ${id}. Keep report.html inside its run's folder.`));
  document.head.append(script);
}

function loaded(id, content) {
  if (id !== state().get("episode")) return;
  $("#episode").innerHTML = content.html;
  if (!content.screens.length) return;
  page = content;
  $("#position").textContent = `${matches.findIndex((row) => row.id === id) + 1} of ${matches.length}`;
  scrollTo(0, 0);
  show(Number(state().get("step") ?? page.starts[state().get("cause")] ?? page.start) || 0);
}

// The text phone has no pixels, so its elements are drawn as boxes.
function box([role, label, left, top, right, bottom]) {
  const [width, height] = page.size, share = (part, whole) => `${(100 * part) / whole}%`;
  const element = make("div", { className: role === "text" ? "box" : "box control" }, label);
  element.style.inset = [share(top, height), share(width - right, width), share(height - bottom, height), share(left, width)].join(" ");
  return element;
}

function show(wanted) {
  step = Math.max(0, Math.min(Math.trunc(wanted), page.screens.length - 1));
  const screen = page.screens[step], image = $("#screen img") ?? make("img", {});
  $("#screen").replaceChildren(...(Array.isArray(screen) ? screen.map(box) : [Object.assign(image, { src: screen, alt: `The screen at step ${step}` })]));
  for (const element of $$("[data-at]")) element.classList.toggle("now", element.dataset.at == step);
  $("li.now").scrollIntoView({ block: "nearest" });
  history.replaceState(null, "", address({ step }));
}

function neighbour(offset) {
  const row = matches[matches.findIndex(({ id }) => id === state().get("episode")) + offset];
  if (row) location.hash = address({ episode: row.id, step: "" });
}

const keys = {
  ArrowLeft: () => show(step - 1),
  ArrowRight: () => show(step + 1),
  Home: () => show(0),
  End: () => show(Infinity),
  w: () => show(page.start),
  j: () => neighbour(1),
  k: () => neighbour(-1),
  Escape: () => (location.hash = address({ episode: "", step: "", q: state().get("q") ?? "" })),
};

addEventListener("keydown", (event) => {
  if (!page || !keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
addEventListener("click", ({ target }) => {
  const { step: wanted, key } = target.closest("[data-step], [data-key]")?.dataset ?? {};
  if (wanted && wanted != step) show(Number(wanted));
  if (key) keys[key]();
  if (target.id === "more") (limit += 4 * PAGE), list();
});
addEventListener("input", ({ target }) => {
  history.replaceState(null, "", address({ [target.name]: target.value }));
  limit = PAGE;
  list();
});
addEventListener("hashchange", route);
route();

if (data.live) setInterval(async () => {
  const progress = await fetch("progress").then((response) => response.text(), () => data.live);
  const busy = state().get("episode") || document.activeElement.matches("input, select");
  if (progress !== data.live && !busy) location.reload();
}, 3000);
