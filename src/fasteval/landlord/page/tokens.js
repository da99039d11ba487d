// The tokens that lead back to a seat.
//
// A tab keeps its own, so that three tabs can be three players. The browser keeps them as well, so that
// another tab can take up a seat whose tab was closed. The server may not know of that for half a minute,
// so the tabs ask each other.

import { SEATS } from "./players.js";
import { stored } from "./storage.js";

const ROLL_CALL_MS = 1000; // how long an open tab gets to answer
const path = location.pathname;
const tabs = new BroadcastChannel(path);
let token = stored("sessionStorage", path);

export const ownToken = () => token;
export const storedToken = (seat) => stored("localStorage", `${path}/${seat}`);

export function keepToken(seat, value) {
  token = value;
  stored("sessionStorage", path, value);
  stored("localStorage", `${path}/${seat}`, value);
}

export function forgetToken() {
  for (const seat of SEATS) if (storedToken(seat) === token) stored("localStorage", `${path}/${seat}`, null);
  token = null;
  stored("sessionStorage", path, null);
}

/** Stop answering for the seat. A reload still returns to it. */
export function releaseToken() {
  token = null;
}

function announce() {
  if (token) tabs.postMessage({ holds: token });
}

/** Those of these seats whose stored tokens no open tab holds. */
export function unclaimed(seats) {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, ROLL_CALL_MS);
    function hear({ data }) {
      seats = seats.filter((seat) => storedToken(seat) !== data.holds);
      if (!seats.length) finish();
    }
    function finish() {
      clearTimeout(timer);
      tabs.removeEventListener("message", hear);
      resolve(seats);
    }
    tabs.addEventListener("message", hear);
    tabs.postMessage({ rollCall: true });
  });
}

tabs.addEventListener("message", ({ data }) => data.rollCall && announce());
announce(); // this tab may have been reloading when it was asked
