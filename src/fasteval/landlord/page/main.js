// Joins the buttons to the connection, and the connection to the screens. The rules live on the server.

import { inPlainWords } from "./cards.js";
import { connect, leave, send, stored } from "./connection.js";
import { byId } from "./dom.js";
import { openTable, showDoor } from "./door.js";
import { raiseOnly, raisedMove } from "./hand.js";
import { showLobby } from "./lobby.js";
import { shake } from "./motion.js";
import { SEATS } from "./players.js";
import { showTable } from "./table.js";

let state = null;
let hints = []; // for this turn: the bot's choice, then the other plays
let noticeTimer = 0;

function notify(text, { lasting = false, advice = false } = {}) {
  clearTimeout(noticeTimer);
  byId("notice").hidden = !text;
  byId("notice").classList.toggle("advice", advice);
  byId("notice").textContent = text ?? "";
  if (text && !lasting) noticeTimer = setTimeout(() => notify(null), 6000);
}

function nextHint() {
  const [move] = hints;
  hints.push(hints.shift());
  raiseOnly(move === "pass" ? "" : move);
  const onlyMove = state.game.legal_moves.length === 1;
  const advice = onlyMove ? "Nothing beats it: pass." : "Best to pass. Hint again shows what you could play.";
  notify(move === "pass" ? advice : null, { advice: true });
}

const actions = {
  sit(seat) {
    const name = byId("name").value.trim();
    stored("localStorage", "name", name);
    send("sit", { seat, name: name || `Player ${seat}` });
  },
  addBot: (seat) => send("add_bot", { seat }),
  removeBot: (seat) => send("remove_bot", { seat }),
  leave() {
    const midGame = state.game && state.game.phase !== "over";
    if (!midGame || confirm("Leave this game? A bot will play your cards.")) leave(state.you);
  },
};

const clicks = {
  solo() {
    const empty = SEATS.filter((seat) => !state.seats[seat]);
    if (!state.you) actions.sit(empty.shift());
    empty.forEach(actions.addBot);
    send("ready");
  },
  ready: () => send("ready"),
  call: () => send("move", { move: "call" }),
  rob: () => send("move", { move: "rob" }),
  pass() {
    raiseOnly("");
    send("move", { move: "pass" });
  },
  play() {
    const raised = raisedMove();
    if (raised.move) send("move", raised);
    else notify("Raise the cards that you want to play.");
  },
  hint: () => (hints.length ? nextHint() : send("hint")),
  again: () => send("restart"),
  restart() {
    if (confirm("Ask for a new deal? If all agree, this game ends with no score.")) send("restart");
  },
  leave: actions.leave,
  help: () => byId("rules").showModal(),
  rejoin: () => location.reload(),
  "new-table": async () => notify(await openTable()),
  async copy() {
    byId("link").select();
    // The clipboard API exists only on localhost and HTTPS, and a home network is neither.
    if (navigator.clipboard) await navigator.clipboard.writeText(location.href);
    else document.execCommand("copy");
    byId("copy").textContent = "Copied";
  },
};

const listener = {
  state(next) {
    const previous = state;
    state = next;
    hints = [];
    notify(null);
    if (state.game) showTable(state, previous, actions);
    else showLobby(state, actions);
  },
  hint({ move }) {
    hints = [move, ...state.game.legal_moves.filter((other) => other !== move && other !== "pass")];
    nextHint();
  },
  error({ code, reason }) {
    // This only follows a refused `sit`, whose reason is the one to leave showing.
    if (code === "not_seated") return;
    notify(inPlainWords(reason));
    if (code === "illegal_move") shake(byId("hand"));
  },
  lost: () => notify("The connection was lost. Trying again…", { lasting: true }),
  ended(reason) {
    notify(null);
    showDoor(reason);
  },
};

for (const [id, onClick] of Object.entries(clicks)) byId(id).addEventListener("click", () => onClick());

for (const event of ["pointerdown", "keydown"]) {
  document.addEventListener(event, () => state?.seats[state.you]?.covered && send("here"));
}

byId("name").value = stored("localStorage", "name") ?? "";
byId("link").value = location.href;
if (location.pathname === "/") showDoor("welcome");
else connect(listener);
