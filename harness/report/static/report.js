// The address holds the whole state: #cause=loop&app=food&episode=ID&step=3.
const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const state = () => new URLSearchParams(location.hash.slice(1));
const PAGE = 25;
const order = ["failed", "unclean", "clean"];
let data = dataOf(document), matches = [], limit = PAGE, page = null, step = 0;

function dataOf(report) {
  const read = JSON.parse(report.getElementById("data").textContent);
  read.rows.sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  return read;
}

const plain = (text) => text.toLowerCase().replaceAll("_", " ");
function words(row) {
  const causes = Object.entries(row.cause).flatMap(([key, text]) => [data.causes[key], text]);
  return (row.words ??= plain([row.id, row.task, row.persona, row.instruction, row.more, ...causes].join(" ")));
}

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
  if (key === "q") return plain(wanted).split(/\s+/).every((word) => words(row).includes(word));
  return key === "cause" ? wanted in row.cause : [row[key]].flat().includes(wanted);
}

function session({ id }) {
  const [, number] = id.match(/^session-0*(\d+)--/) ?? [];
  return number ? [make("span", { className: "muted" }, ` · session ${number}`)] : [];
}

function list() {
  const now = state(), controls = $$(".filters [name]");
  for (const control of controls) {
    const value = now.get(control.name) ?? "";
    if (control.value !== value) control.value = value;
  }
  const filters = controls.map(({ name }) => [name, now.get(name)]).filter(([, wanted]) => wanted);
  matches = data.rows.filter((row) => filters.every(([key, wanted]) => holds(row, key, wanted)));
  if (page) $("#position").textContent = `${matches.findIndex(({ id }) => id === now.get("episode")) + 1} of ${matches.length}`;
  $("#matches").textContent = `${matches.length.toLocaleString("en")} of ${data.rows.length.toLocaleString("en")}`;
  $("#more").hidden = matches.length <= limit;
  $(".episodes tbody").replaceChildren(...matches.slice(0, limit).map((row) => make("tr", { id: `row-${row.id}` }, ...[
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
  page = null;
  list();
  $("#overview").hidden = Boolean(id);
  $("#episode").hidden = !id;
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
  list();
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
  image.onerror = () => $("#screen").replaceChildren(make("p", { className: "empty" }, "This frame is missing or damaged."));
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

// Takes in a newer report around the reader: filters, focus, what is open and what is in view stay.
function update(report) {
  const inView = (element, { top, bottom } = element.getBoundingClientRect()) => bottom > 0 && top < innerHeight;
  const anchor = scrollY && [...$$(".filters, .episodes tr[id], #below"), $("#above")].find((element) => inView(element));
  const top = anchor && anchor.getBoundingClientRect().top, opened = $$("#overview details[open]");
  const focused = document.activeElement.closest(".episodes tr")?.id;
  for (const id of ["top", "above", "below"]) $(`#${id}`).replaceChildren(...report.getElementById(id).childNodes);
  for (const { id } of opened) document.getElementById(id)?.setAttribute("open", "");
  for (const menu of report.querySelectorAll(".filters select")) {
    const ours = $(`.filters [name=${menu.name}]`);
    if (!ours) $(".filters a").before(menu);
    else [...menu.options].forEach((option, place) => {
      if (![...ours.options].some(({ value }) => value === option.value)) ours.add(option, place);
    });
  }
  data = dataOf(report);
  $("#episodes").hidden = !data.rows.length;
  list();
  if (focused) document.getElementById(focused)?.querySelector("a").focus({ preventScroll: true });
  const again = anchor && (anchor.isConnected ? anchor : document.getElementById(anchor.id));
  if (again) scrollBy(0, again.getBoundingClientRect().top - top);
}

async function follow() {
  const read = (path) => fetch(path).then((response) => (response.ok ? response.text() : Promise.reject()));
  try {
    if ((await read("progress")) !== data.live) update(new DOMParser().parseFromString(await read("."), "text/html"));
    $("#stopped").hidden = true;
  } catch {
    $("#stopped").hidden = false;
  }
  setTimeout(follow, 2000);
}
if (data.live) setTimeout(follow, 2000);
