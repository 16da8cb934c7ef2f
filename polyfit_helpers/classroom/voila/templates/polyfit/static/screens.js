// Cut the lesson into blocks, pack them into screens by measured height, and page through them.
"use strict";

const WIDTH = 1280, HEIGHT = 720;
const HEADING = "h1, h2, h3, h4";
const QUESTION = /\bpreveja\b|\?\s*$/i;
// What it costs to start a screen at a block. A screen left empty would cost 1.
const BREAK = { cell: 0, paragraph: 0.15, item: 0.5, tied: 3 };
const SHRINK_COST = 12;
const STEPS = { PageDown: 1, PageUp: -1 };
const FREE_STEPS = { ArrowRight: 1, ArrowDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1 };

const byId = (id) => document.getElementById(id);
const blocks = [];
let screens = [];
let anchor = 0; // the block to keep in view when the screens are packed again

/** Wrap each paragraph, list item, piece of code and output in a block. */
function cut() {
  let asked = false;
  for (const cell of byId("screen").children) {
    if (cell.matches(".jp-MarkdownOutput")) keepPunctuationWithMaths(cell);
    let previous = null;
    for (const part of [...cell.children]) {
      const pieces = part.matches("ul, ol") ? splitList(part) : [part];
      for (const content of pieces) {
        const box = document.createElement("div");
        box.className = "block";
        content.replaceWith(box);
        box.append(content);
        const before = blocks.at(-1)?.content;
        const tied = before?.matches(HEADING) || /:\s*$/.test(before?.textContent ?? "")
          || (previous && content.matches(".outputs")) || /^\s*\$\$/.test(content.textContent);
        const kind = content !== pieces[0] ? "item" : tied ? "tied" : previous ? "paragraph" : "cell";
        const opens = (content.matches(HEADING) && !before?.matches(HEADING)) || (asked && !previous);
        blocks.push({ box, content, opens, cost: BREAK[kind] });
        previous = content;
      }
    }
    if (previous) {
      asked = cell.matches(".jp-MarkdownOutput") && !previous.matches(HEADING)
        && QUESTION.test(cell.textContent);
    }
  }
}

/** A browser would break the line between a formula and the comma after it. */
function keepPunctuationWithMaths(cell) {
  const pieces = /<code[^]*?<\/code>|<[^>]*>|\$\$[^]*?\$\$|(\$[^$<]+\$[,.;:?!)]*)/g;
  cell.innerHTML = cell.innerHTML.replace(pieces, (piece, formula) =>
    formula ? `<span class="formula">${formula}</span>` : piece);
}

function splitList(list) {
  const lists = [...list.children].map((item, index) => {
    const single = list.cloneNode();
    if (list.matches("ol")) single.start = list.start + index;
    single.append(item);
    return single;
  });
  list.replaceWith(...lists);
  return lists;
}

/** Choose the breaks that leave the screens most evenly filled, as TeX does with lines. */
function pack(room) {
  const best = [{ cost: 0, screens: [] }];
  for (let end = 1; end <= blocks.length; end++) {
    best[end] = { cost: Infinity };
    for (let start = end - 1, height = 0; start >= 0; start--) {
      const block = blocks[start];
      height += block.height / room;
      const fill = height > 1 ? SHRINK_COST * (height - 1) : (1 - height) ** 2;
      const cost = best[start].cost + block.cost + fill;
      if (cost < best[end].cost) {
        best[end] = { cost, screens: [...best[start].screens, blocks.slice(start, end)] };
      }
      if (block.opens || block.alone || blocks[start - 1]?.alone) break;
    }
  }
  return best.at(-1).screens;
}

/** Zoom out until `excess()`, the ratio of size to room, is at most 1. */
function shrink(group, excess) {
  for (let tries = 0, ratio; tries < 20 && (ratio = excess()) > 1; tries++) {
    for (const { content } of group) content.style.zoom *= 0.995 / Math.sqrt(ratio);
  }
}

function layOut() {
  const screen = byId("screen");
  for (const block of blocks) {
    block.alone = block.content.matches(".picture, :has(.polyfit-live)");
    block.box.classList.toggle("alone", block.alone);
  }
  for (const { alone, content } of blocks) content.style.zoom = alone ? WIDTH / 1000 : 1;
  for (const block of blocks) {
    // A box reports what overflows it, but not the padding that should follow.
    const { box, alone } = block;
    shrink([block], () => box.scrollWidth > box.clientWidth
      ? (box.scrollWidth + (alone ? 0 : 32)) / box.clientWidth : 1);
  }
  for (const block of blocks) block.height = block.box.offsetHeight;
  screens = pack(screen.clientHeight);
  for (const group of screens) {
    shrink(group, () => group.reduce((sum, { box }) => sum + box.offsetHeight, 0) / screen.clientHeight);
  }
  for (const block of blocks) block.height = block.box.offsetHeight;
  show(anchor);
}

const current = () => screens.findIndex((group) => group.includes(blocks[anchor]));

function show(index) {
  anchor = Math.max(0, Math.min(index, blocks.length - 1));
  const group = screens[current()] ?? [];
  for (const block of blocks) block.box.classList.toggle("shown", group.includes(block));
  byId("position").textContent = `${current() + 1} / ${screens.length}`;
  const heading = blocks.slice(0, anchor + 1).findLast((block) => block.title);
  byId("section").textContent = [...new Set([document.title, heading?.title])]
    .filter(Boolean).join(" — ");
}

/** Show a block, and note it in the address so that a reload comes back to it. */
function go(index) {
  document.activeElement.blur();
  byId("index").hidePopover();
  show(index);
  history.replaceState(null, "", `${location.pathname}#${anchor}`);
}

function step(direction) {
  const group = screens[current() + direction];
  if (group) return go(blocks.indexOf(group[0]));
  const links = [...document.querySelectorAll("#lessons a")];
  const here = links.findIndex((link) => link.ariaCurrent);
  const neighbour = here < 0 ? null : links[here + direction];
  if (neighbour) location.assign(neighbour.href + (direction < 0 ? "#9999" : ""));
}

function follow() {
  const name = decodeURIComponent(location.hash.slice(1));
  const named = ({ content }) => decodeURIComponent(content.id) === name;
  go(/^\d*$/.test(name) ? Number(name) : blocks.findIndex(named));
}

function onKey(event) {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const typing = event.target.closest("input, select, textarea");
  const busy = typing || event.target.closest(event.key === " " ? "button, summary" : ".noUi-handle");
  const direction = STEPS[event.key] ?? (busy ? 0 : FREE_STEPS[event.key]);
  if (direction) step(direction);
  else if (event.key.toLowerCase() === "i" && !typing) byId("index").togglePopover();
  else if (event.key === "Home" && !busy) go(0);
  else if (event.key === "End" && !busy) go(Infinity);
  else return void (event.key === "Escape" && event.target.blur());
  event.preventDefault();
  event.stopPropagation(); // a focused slider would also take PageDown
}

function scale() {
  const factor = Math.min(innerWidth / WIDTH, innerHeight / HEIGHT);
  document.documentElement.style.setProperty("--scale", factor);
}

function present() {
  cut();
  blocks.forEach((block, index) => {
    if (!block.content.matches("h1, h2")) return;
    // Read before the maths is typeset, so TeX's marks are dropped here.
    block.title = block.content.textContent.replaceAll("\\lambda", "λ")
      .replace(/\\math\w+|[$\\{}¶]/g, "").trim();
    const link = Object.assign(document.createElement("a"), { href: `#${index}` });
    link.textContent = block.title;
    link.onclick = () => go(index);
    byId("sections").append(link);
  });
  layOut();
  follow();
  // Maths, fonts and widgets arrive late. A slider changes no height, so it never gets here.
  const observer = new ResizeObserver(() => requestAnimationFrame(() => {
    if (blocks.some(({ box, height }) => box.offsetHeight !== height)) layOut();
  }));
  for (const { box } of blocks) observer.observe(box);
  document.fonts.addEventListener("loadingdone", layOut);
  addEventListener("resize", layOut);
  addEventListener("hashchange", follow);
  addEventListener("keydown", onKey, true);
  byId("back").onclick = () => step(-1);
  byId("forward").onclick = () => step(1);
}

scale();
addEventListener("resize", scale);
// Voilà stops the kernel of a page that is left, but only once it has loaded.
addEventListener("pagehide", () => {
  if (!document.body.matches(".loading")) return;
  const { baseUrl, kernelId, xsrf } = JSON.parse(byId("jupyter-config-data").textContent);
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf: xsrf }));
});
// Voilà calls these two.
window.cellLoaded = true;
window.voila_finish = () => document.body.classList.remove("loading");
window.voila_heartbeat = () => {};
