export const $ = (selector) => document.querySelector(selector);

/** A new element. Strings become text nodes, so nothing given here can turn into markup. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const capitals = (game, word) => [...word].map((c) => game.capitals[c] ?? c).join("");

/** Make a group of buttons one Tab stop, with the arrow keys moving inside it. */
export function rove(group) {
  const moves = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  group.addEventListener("focusin", ({ target }) => {
    for (const button of group.querySelectorAll("button")) button.tabIndex = button === target ? 0 : -1;
  });
  group.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(moves, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [down, across] = moves[event.key];
    const row = event.target.parentElement;
    const keys = group.children[[...group.children].indexOf(row) + down]?.children ?? [];
    keys[Math.min([...row.children].indexOf(event.target) + across, keys.length - 1)]?.focus();
  });
}
