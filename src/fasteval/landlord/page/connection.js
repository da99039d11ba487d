// The socket to the table. It comes back by itself, and to the same seat.

const path = location.pathname;
const FINAL_CLOSES = { 4000: "closed", 4001: "crowded", 4002: "replaced" };

/** Storage that the browser may refuse: without it, the seat lasts as long as the page. */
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

// A tab keeps its own token, so that three tabs can be three players. The browser keeps them as well,
// so that a new tab can take up a seat whose tab was closed.
let token = stored("sessionStorage", path);
let socket = null;

function keepToken(seat, value) {
  token = value;
  stored("sessionStorage", path, value);
  if (seat) stored("localStorage", `${path}/${seat}`, value);
}

/** Send a message, and say whether there was a connection to send it on. */
export function send(type, fields = {}) {
  const open = socket?.readyState === WebSocket.OPEN;
  if (open) socket.send(JSON.stringify({ type, ...fields }));
  return open;
}

export function leave(seat) {
  if (send("leave")) keepToken(seat, null);
}

function abandonedToken({ seats }) {
  const away = Object.keys(seats).filter((seat) => seats[seat]?.connected === false);
  return away.map((seat) => stored("localStorage", `${path}/${seat}`)).find(Boolean);
}

async function tableIsGone() {
  try {
    return (await fetch(path, { method: "HEAD" })).status === 404;
  } catch {
    return false;
  }
}

/** `listener` has a method for each of state, hint and error, and for the connection: lost and ended. */
export function connect(listener, failures = 0) {
  let state = null;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}/ws`);
  socket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "state") {
      const first = !state;
      state = message;
      if (first) token ??= abandonedToken(state);
      if (first && token) send("resume", { token });
      // Until the token is answered, states are a watcher's, and would flash by before the seat's own.
      if (state.you || !token) listener.state(state);
    } else if (message.type === "seated") {
      keepToken(message.seat, message.token);
    } else if (message.code === "bad_token") {
      keepToken(null, null);
      listener.state(state);
    } else {
      listener[message.type]?.(message);
    }
  });
  socket.addEventListener("close", async ({ code }) => {
    const ending = FINAL_CLOSES[code] ?? (!state && (await tableIsGone()) && "closed");
    if (ending) return listener.ended(ending);
    listener.lost();
    const attempt = state ? 0 : failures + 1;
    setTimeout(() => connect(listener, attempt), Math.min(300 * 2 ** attempt, 5000));
  });
}
