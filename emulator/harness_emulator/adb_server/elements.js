// What a WebView would tell Android: [box, role, label, value, state] for each element.
() => {
  const found = [];
  const visit = (node, clip, inControl) => {
    if (node.getAttribute("aria-hidden") === "true" || !(node instanceof HTMLElement)) return;
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const box = [Math.max(left, clip[0]), Math.max(top, clip[1]),
      Math.min(right, clip[2]), Math.min(bottom, clip[3])];
    const add = (...fields) => box[0] < box[2] && box[1] < box[3] && found.push([box, ...fields]);
    const is = (name) => node.getAttribute(`aria-${name}`) === "true";
    const role = node.getAttribute("role");
    const label = node.getAttribute("aria-label");
    const style = getComputedStyle(node);
    const hasText = [...node.childNodes].some((c) => c.nodeType === Node.TEXT_NODE && c.data.trim());
    if (node.matches("input,textarea")) {
      return add("field", label || "", node.value, node === document.activeElement ? "focused" : "");
    }
    if (role) {
      const selected = is("selected") || is("checked") || is("pressed") ? "selected" : "";
      const state = `${selected} ${is("disabled") ? "disabled" : ""}`.trim();
      const text = node.innerText.split("\n").filter(Boolean).join(", ");
      add(role === "img" ? "image" : role, label || text, "", state);
    } else if (hasText && !inControl) {
      add("text", node.textContent, "", "");
    } else if (style.overflowY === "auto" && node.scrollHeight > node.clientHeight) {
      add("list", "", "", "");
    } else if (style.overflowX === "auto" && node.scrollWidth > node.clientWidth) {
      add("carousel", "", "", "");
    }
    const inner = style.overflow === "visible" ? clip : box;
    for (const child of node.children) visit(child, inner, inControl || Boolean(role));
  };
  if (document.body) visit(document.body, [0, 0, innerWidth, innerHeight], false);
  return found;
}
