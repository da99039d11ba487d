// The one line of text that floats over the screen.

import { byId, setText } from "./dom.js";

const notice = byId("notice");
const SHOWN_MS = 8000;
let timer = 0;

/**
 * Show some text, or with null nothing. An "error" or "advice" is about the state on the screen, "news"
 * outlasts it, and "trouble" with the connection stays for as long as there is no newer state.
 */
export function notify(text, kind = "error") {
  clearTimeout(timer);
  notice.hidden = !text;
  notice.className = kind;
  setText(notice, text ?? "");
  if (text && kind !== "trouble") timer = setTimeout(() => notify(null), SHOWN_MS);
}

export function dropOutdatedNotice() {
  if (notice.className !== "news") notify(null);
}
