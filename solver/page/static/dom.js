/** @import { About } from "./types.js" */

/**
 * An element that the page is sure to have.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function $(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page has no ${selector}`);
  return /** @type {Kind} */ (element);
}

/** @type {(parent: Element) => HTMLButtonElement[]} */
export const buttonsIn = (parent) => [...parent.querySelectorAll("button")];

/**
 * A new element. Strings become text nodes, so nothing given here can turn into markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * The same text is not written again, or a screen reader would say it again.
 * @type {(element: Element, text: string) => void}
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(game: About, word: string) => string} */
export const capitals = (game, word) => [...word].map((c) => game.capitals[c] ?? c).join("");
