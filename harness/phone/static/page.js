// The page only draws and measures; the host holds all state. Runs in Chromium 103.
"use strict";
const usual = (() => {
  const root = document.getElementById("root");
  let pictures = {};
  const nodes = () => Array.from(root.querySelectorAll("[data-n]"));
  const scrollers = () => Array.from(root.querySelectorAll(".l,.k"));
  const sideways = (element) => element.classList.contains("k");
  const round = (number) => Math.round(number * 100) / 100;

  function lastNumber(element) {
    const kinds = element.classList;
    if (kinds.contains("l")) return element.scrollHeight - element.clientHeight;
    if (kinds.contains("k")) return element.scrollWidth - element.clientWidth;
    if (kinds.contains("one")) return element.clientWidth / (element.scrollWidth || 1);
    if (kinds.contains("few") && element.scrollHeight > element.clientHeight + 4) {
      return element.clientHeight / element.scrollHeight;
    }
    return 1;
  }

  function scroll(offsets) {
    scrollers().forEach((element, i) => {
      element[sideways(element) ? "scrollLeft" : "scrollTop"] = offsets[i];
    });
    const inView = Array.from(root.querySelectorAll("[data-picture]:empty")).filter((element) => {
      const box = element.getBoundingClientRect();
      return box.bottom > -20 && box.top < innerHeight + 20 && box.right > -20 && box.left < innerWidth + 20;
    });
    for (const element of inView) element.innerHTML = pictures[element.dataset.picture];
  }

  // Returns a Layout (phone/geometry.py), and returns only once the page is idle.
  async function show(html, offsets, newPictures, forgetOld, capturing) {
    pictures = Object.assign(forgetOld ? {} : pictures, newPictures);
    root.innerHTML = html;
    await fonts();
    // No frame is drawn before `scroll` has run, so the host may ask for its capture now.
    if (capturing) settled("");
    if (!capturing || offsets.some(Boolean)) return boxesThenScroll(offsets);
    // With nothing scrolled, the boxes can be read while other threads make the frame.
    scroll(offsets);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return boxes();
  }

  async function measure(offsets) {
    await fonts();
    return boxesThenScroll(offsets);
  }

  async function fonts() {
    root.getBoundingClientRect();
    if (document.fonts.status !== "loaded") await document.fonts.ready;
    for (const font of document.fonts) {
      if (font.status === "error") throw new Error(`The font ${font.family} did not load.`);
    }
  }

  function boxes() {
    const layout = nodes().map((element) => {
      const box = element.getBoundingClientRect();
      return [box.left, box.top, box.right, box.bottom, lastNumber(element)].map(round);
    });
    return JSON.stringify(layout);
  }

  function boxesThenScroll(offsets) {
    const layout = boxes();
    scroll(offsets);
    return layout;
  }

  return { show, measure, scroll, nodes, scrollers, sideways };
})();
