/** The address of a page that shows one table, or several side by side. */

/** @param {string[]} ids */
export function pageOf([first, ...others]) {
  if (!first) return "/";
  const query = new URLSearchParams(others.map((id) => ["beside", id])).toString();
  return `/tables/${first}${query && `?${query}`}`;
}
