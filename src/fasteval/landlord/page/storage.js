/** Read or write storage that the browser may refuse: without it, a seat lasts as long as the page. */
export function stored(area, key, value) {
  try {
    if (value === undefined) return window[area].getItem(key);
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, value);
  } catch {
    // Nothing is remembered.
  }
  return null;
}
