// @ts-check
// Finding and making the page's elements, with their types known.

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function all(selector, kind) {
  return [...document.querySelectorAll(selector)].flatMap((each) =>
    each instanceof kind ? [each] : [],
  );
}

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function one(selector, kind) {
  const [element] = all(selector, kind);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} contents
 */
export function made(tag, ...contents) {
  const element = document.createElement(tag);
  element.append(...contents);
  return element;
}
