// Makes the page a terminal for a session on the host (phone/live.py). Runs in Chromium 103.
"use strict";
(() => {
  const SLOP = 8;
  const root = document.getElementById("root");
  const queue = [];
  let id = null; // Given by the host. It lasts until another page, or another episode, starts.
  let view = null;
  let layout = [];
  let drawnOffsets = [];
  let sent = 0;
  let ping = 0;
  let sending = false;
  let finger = null;
  let height = 0;
  let reveal = false;
  let leaving = false;

  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const painted = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const axis = (element) => (usual.sideways(element) ? "scrollLeft" : "scrollTop");
  const offsets = () => usual.scrollers().map((element) => element[axis(element)]);
  const fields = () => Array.from(root.querySelectorAll("input,textarea"));
  const nameOf = (field) => field.getAttribute("aria-label");

  // Tries until the host answers. Null means that this page is no longer wanted.
  async function post(path, body) {
    for (;;) {
      try {
        const response = await fetch(path, { method: "POST", body: JSON.stringify(body) });
        if (response.ok) return await response.json();
        if (response.status <= 500) return null;
      } catch (lostConnection) {
        // The tunnel may come back; the host recognises a repeated event by its number.
      }
      await pause(500);
    }
  }

  function send(event) {
    queue.push(event);
    if (!sending) drain();
  }

  async function drain() {
    sending = true;
    while (queue.length && id) {
      const event = queue.shift();
      const page = id;
      if (event.type === "sync") {
        if (view) await draw();
        ping = event.ping || ping;
      }
      const { clientWidth, clientHeight } = document.documentElement;
      const answer = await post("event", {
        page, event, layout, ping,
        number: ++sent,
        version: view ? view.version : 0,
        size: [clientWidth, clientHeight],
        busy: queue.length > 0 || finger !== null,
      });
      if (page !== id) continue;
      if (!answer) {
        id = null;
      } else if (answer.view) {
        view = answer.view;
        await draw();
        if (!queue.length) queue.push({ type: "drawn" });
      }
    }
    sending = false;
  }

  // Changes only what differs: replacing the focused field would close the keyboard.
  function patch(old, fresh) {
    const children = Array.from(fresh.childNodes);
    while (old.childNodes.length > children.length) old.lastChild.remove();
    children.forEach((child, i) => {
      const present = old.childNodes[i];
      if (!present) return old.append(child);
      if (present.isEqualNode(child)) return;
      if (present.nodeName !== child.nodeName || !(child instanceof HTMLElement)) {
        return present.replaceWith(child);
      }
      for (const name of present.getAttributeNames()) {
        if (!child.hasAttribute(name)) present.removeAttribute(name);
      }
      for (const { name, value } of child.attributes) present.setAttribute(name, value);
      patch(present, child);
    });
  }

  async function draw() {
    // What is still on its way to the host is newer than this view.
    const ahead = (type) => queue.some((event) => event.type === type);
    if (ahead("input")) return;
    const fresh = document.createElement("template");
    fresh.innerHTML = view.html;
    patch(root, fresh.content);
    drawFields();
    const wanted = finger || ahead("scroll") ? offsets() : view.offsets;
    usual.scroll(wanted.map(() => 0));
    layout = JSON.parse(await usual.measure(wanted));
    drawnOffsets = offsets();
    if (reveal && fields().includes(document.activeElement)) {
      document.activeElement.parentElement.scrollIntoView({ block: "nearest" });
      reportScrolling();
    }
    reveal = false;
    await Promise.race([painted(), pause(1000)]); // A hidden page is never painted.
  }

  function drawFields() {
    for (const field of fields()) {
      if (field.value !== field.defaultValue) field.value = field.defaultValue;
      if (field.nodeName === "TEXTAREA") {
        field.style.minHeight = "0";
        field.rows = 1;
        field.style.minHeight = `${field.scrollHeight}px`;
      }
    }
    const focused = fields().filter((field) => nameOf(field) === view.focus).pop();
    if (!focused) return document.activeElement.blur();
    if (focused !== document.activeElement) {
      focused.focus({ preventScroll: true });
      reveal = true;
    }
    const end = focused.value.length;
    const start = view.selected ? 0 : end;
    if (focused.selectionStart !== start || focused.selectionEnd !== end) {
      focused.setSelectionRange(start, end);
    }
  }

  function reportScrolling() {
    const now = offsets();
    const moved = now.map((offset, i) => (Math.abs(offset - drawnOffsets[i]) >= 1 ? offset : null));
    drawnOffsets = now;
    if (moved.some((offset) => offset !== null)) send({ type: "scroll", offsets: moved });
  }

  // Content follows the finger exactly and never coasts, so a swipe means the same everywhere.
  function drag(event) {
    const dx = finger.x - event.clientX;
    const dy = finger.y - event.clientY;
    finger.moved = finger.moved || Math.max(Math.abs(dx), Math.abs(dy)) >= SLOP;
    if (!finger.moved) return;
    const sideways = Math.abs(dx) > Math.abs(dy);
    usual.scroll(finger.offsets);
    const scroller = usual.scrollers().reverse().find((element) => {
      const box = element.getBoundingClientRect();
      const room = sideways
        ? element.scrollWidth - element.clientWidth
        : element.scrollHeight - element.clientHeight;
      return element.hasAttribute("data-n") && usual.sideways(element) === sideways && room >= 1
        && box.left <= finger.x && finger.x < box.right
        && box.top <= finger.y && finger.y < box.bottom;
    });
    if (scroller) scroller[axis(scroller)] += Math.round(sideways ? dx : dy);
  }

  const on = (type, handler) => addEventListener(type, handler, { capture: true, passive: false });
  // The host decides what a touch means, so no native focusing, selecting or menus.
  for (const type of ["touchstart", "mousedown", "contextmenu"]) {
    on(type, (event) => event.cancelable && event.preventDefault());
  }
  on("pointerdown", (event) => {
    finger = { x: event.clientX, y: event.clientY, since: event.timeStamp, offsets: offsets() };
  });
  on("pointermove", (event) => finger && drag(event));
  on("pointerup", (event) => {
    if (!finger) return;
    drag(event);
    const { x, y, since, moved } = finger;
    finger = null;
    reportScrolling();
    const swipe = { type: "swipe", x, y, dx: event.clientX - x, dy: event.clientY - y };
    send(moved ? swipe : { type: "touch", x, y, held: event.timeStamp - since });
  });
  on("pointercancel", () => {
    finger = null;
    reportScrolling();
    send({ type: "swipe" });
  });
  on("scroll", () => finger || sending || reportScrolling());
  on("input", ({ target }) => {
    reveal = true;
    send({ type: "input", field: nameOf(target), text: target.value });
  });
  on("keydown", (event) => {
    if (event.key === "Tab" || (event.key === "Enter" && event.target.nodeName === "INPUT")) {
      event.preventDefault();
      send({ type: event.key.toLowerCase() });
    }
  });
  on("resize", () => {
    const grown = document.documentElement.clientHeight - height;
    height += grown;
    reveal = grown < 0;
    // Android's keyboard takes the first Back for itself; all that the page sees is more room.
    if (grown > 120 && fields().includes(document.activeElement)) send({ type: "blur" });
    send({ type: "sync" });
  });
  // The shell reloads an app that resumes; the page that it replaces must not start meanwhile.
  on("beforeunload", () => (leaving = true));
  on("visibilitychange", () => document.hidden || leaving || start());

  // Says whether the app stays open.
  usual.back = () => {
    const stays = Boolean(id && view && !view.last);
    send({ type: "back" });
    return stays;
  };

  async function start() {
    id = null;
    const answer = await post("start", { agent: navigator.userAgent });
    if (!answer) return;
    const page = (id = answer.page);
    view = null;
    queue.length = ping = 0;
    height = document.documentElement.clientHeight;
    send({ type: "sync" });
    for (let heard = 0; id === page; ) {
      const news = await post("wait", { page, heard });
      if (!news) return;
      if (news.ping > heard && id === page) {
        if (!finger && !sending) reportScrolling();
        send({ type: "sync", ping: (heard = news.ping) });
      }
    }
  }
  if (!document.hidden) start();
})();
