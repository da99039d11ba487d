// The line that says whose turn it is, the buttons under it, and their keys.

import { byId, refill, setText, smallButton } from "./dom.js";
import { focusHand, raiseOnly, stepFocus } from "./hand.js";
import { SEATS, isOpen, nameOf } from "./players.js";

const SHORTCUTS = { c: "call", r: "rob", x: "pass", h: "hint", p: "play", n: "again" };

function status(state) {
  const { game, you, seats } = state;
  if (game.phase === "over") {
    if (!you) return "The game is over.";
    const waiting = SEATS.filter((seat) => !seats[seat].ready).map((seat) => nameOf(state, seat));
    return seats[you].ready ? `Waiting for ${waiting.join(" and ")}.` : "Play again?";
  }
  if (you && seats[you].covered) return "A bot is playing for you. Click or press a key to take over.";
  if (game.turn !== you) return `${you ? "" : "You are watching. "}${nameOf(state, game.turn)}’s turn`;
  if (game.phase === "bidding") return `Your turn: ${game.legal_moves[0]} to be the landlord, or pass`;
  if (game.to_beat === null) return "Your turn: lead anything";
  return game.legal_moves.length > 1 ? "Your turn: beat it or pass" : "Your turn: nothing in your hand beats it";
}

export function showControls(state, actions) {
  const { game, you, seats } = state;
  const over = game.phase === "over";
  const playing = Boolean(you) && game.phase === "playing";
  const yourTurn = game.legal_moves.length > 0;
  const can = (move) => game.legal_moves.includes(move);
  const asked = Boolean(you) && seats[you].ready && !seats[you].covered;
  const focused = document.activeElement;
  const offer = (id, shown, enabled = true) => Object.assign(byId(id), { hidden: !shown, disabled: !enabled });

  setText(byId("status"), status(state));
  byId("status").classList.toggle("yours", yourTurn);
  document.title = yourTurn ? "Your turn · Landlord" : "Landlord";
  offer("call", can("call"));
  offer("rob", can("rob"));
  offer("pass", playing || yourTurn, can("pass"));
  offer("hint", playing, yourTurn);
  offer("play", playing, yourTurn);
  offer("again", you && over, !asked);
  offer("restart", you && !over, !asked);
  offer("leave", you);
  const vacancies = over && !you ? SEATS.filter((seat) => isOpen(seats[seat])) : [];
  refill(
    byId("vacancies"),
    vacancies.map((seat) => smallButton(`take-${seat}`, `Take seat ${seat}`, () => actions.sit(seat), false)),
  );

  // A button that has just gone would take the keyboard's place with it.
  const lost = focused === document.body || focused.disabled || focused.offsetParent === null;
  if (!lost || byId("rules").open) return;
  if (over) byId("again").focus();
  else focusHand();
}

document.addEventListener("keydown", (event) => {
  if (byId("table").hidden || byId("rules").open || event.ctrlKey || event.metaKey || event.altKey) return;
  const onCard = event.target.matches("#hand .card");
  const button = byId(event.key === "Enter" && onCard ? "play" : SHORTCUTS[event.key.toLowerCase()]);
  if (button) {
    if (!button.hidden && !event.repeat) button.click();
  } else if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
    stepFocus(event.key === "ArrowLeft" ? -1 : 1);
  } else if (event.key === "Escape") {
    raiseOnly("");
  } else {
    return;
  }
  event.preventDefault();
});
