// Where keys and clicks land. A control keeps the focus only if the keyboard took it there, so that
// Enter and Space never press something that was clicked long ago.

import { $, buttonsIn } from "./dom.js";

/** Rest the focus on the board as a whole, where Enter suggests and Space does nothing. */
export function rest() {
  $("#grid").focus({ preventScroll: true });
}

/** @type {(target: EventTarget | null) => boolean} */
export const isAtRest = (target) => target === document.body || target === $("#grid");

/** @type {EventTarget | null} The menu that has the focus because it was clicked. */
let clickedMenu = null;

/** A menu has its own use for keys, unless it was clicked and has closed again. */
export function isMenuInUse(/** @type {EventTarget | null} */ target) {
  if (!(target instanceof HTMLSelectElement)) return false;
  return target !== clickedMenu || !CSS.supports("selector(:open)") || target.matches(":open");
}

/** The focus stays on a control that is clicked while the board is out of sight. */
export function restAfterClicks() {
  let isInSight = true;
  new IntersectionObserver((seen) => (isInSight = seen[seen.length - 1].isIntersecting)).observe($("#grid"));
  const restInSight = () => isInSight && rest();
  /** @type {Element | null | undefined} */
  let pressed;
  document.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element)
      pressed = target.closest("label")?.control ?? target.closest("button, a, summary, input, select");
    clickedMenu = target instanceof HTMLSelectElement ? target : null;
  });
  document.addEventListener("focusout", ({ target }) => target === clickedMenu && (clickedMenu = null));
  document.addEventListener("keydown", () => (pressed = null), true);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Node && pressed?.contains(target) && !pressed.matches("select, #rows, #date, #answer, #more"))
      restInSight();
  });
  document.addEventListener("change", ({ target }) => {
    if (target === pressed && target instanceof HTMLSelectElement) restInSight();
  });
}

/**
 * A double click on one of these controls, or a held key, presses it once. The first click moves
 * things about, so the second is dropped wherever it lands.
 * @param {string} controls
 */
export function pressOnce(controls) {
  let isGuarded = false;
  const drop = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of /** @type {const} */ (["mousedown", "click"])) {
    const guard = (/** @type {MouseEvent} */ event) => {
      if (event.detail <= 1) isGuarded = event.target instanceof Element && event.target.closest(controls) !== null;
      else if (isGuarded) drop(event);
    };
    document.addEventListener(type, guard, true);
  }
  document.addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && drop(event), true);
}

/** @type {(group: Element, stop: EventTarget | null) => void} */
export function setTabStop(group, stop) {
  for (const button of buttonsIn(group)) button.tabIndex = button === stop ? 0 : -1;
}

/**
 * Make rows of buttons one Tab stop, with the arrow keys moving inside it.
 * @param {HTMLElement} group
 */
export function rove(group) {
  /** @type {Record<string, [number, number]>} */
  const moves = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  group.addEventListener("focusin", ({ target }) => target !== group && setTabStop(group, target));
  group.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(moves, event.key) || event.altKey || event.metaKey) return;
    const rows = [...group.children].map(buttonsIn);
    const stop = rows.flat().find((button) => button.tabIndex === 0);
    if (!stop) return;
    event.preventDefault();
    const [down, across] = event.target === group ? [0, 0] : moves[event.key];
    const row = rows.findIndex((buttons) => buttons.includes(stop));
    const next = rows[row + down] ?? [];
    next[Math.min(rows[row].indexOf(stop) + across, next.length - 1)]?.focus();
  });
}
