// Turns a code and its arguments into text. The engine and the page share this.

/** @import { Catalogue, Message, Value } from "../types.js" */

/** @type {(code: string, args?: Message["args"]) => Message} */
export const message = (code, args = {}) => ({ code, args });

/**
 * A name in braces is an argument or, failing that, another message.
 * @type {(catalogue: Catalogue, value: Value, locale?: string) => string}
 */
export function textOf(catalogue, value, locale = "en") {
  if (typeof value !== "object") return value.toLocaleString(locale);
  if (Array.isArray(value)) {
    const items = value.map((item) => textOf(catalogue, item, locale));
    const [last = "", rest] = [items.pop(), items.join(", ")];
    return rest ? textOf(catalogue, message("list", { rest, last }), locale) : last;
  }
  const [forms, count] = [catalogue[value.code], Number(value.args.count)];
  const template =
    typeof forms === "string"
      ? forms
      : (forms[count] ?? forms[new Intl.PluralRules(locale).select(count)] ?? forms.other);
  return template.replace(/\{(\w+)\}/g, (_, name) => textOf(catalogue, value.args[name] ?? message(name), locale));
}
