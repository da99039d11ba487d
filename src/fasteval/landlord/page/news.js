// What the others did that the new screen alone would not explain.

import { SEATS, namesOf } from "./players.js";
import { askers } from "./restart.js";
import { stored } from "./storage.js";

/** The same for all the deals of one game. */
const numberOf = (game) => game.deal - game.redeals;

/** Differs after any move or deal. */
export const positionOf = (game) => game && `${game.deal}/${game.bids.length}/${game.history.length}`;

function missedRestart(state) {
  const { game, you, seats } = state;
  if (!you || !game?.restarted_by || game.restarted_by.includes(you) || seats[you].covered) return null;
  const key = `${location.pathname}/told`;
  if (stored("sessionStorage", key) === String(numberOf(game))) return null;
  stored("sessionStorage", key, numberOf(game));
  return `While you were away, ${namesOf(state, game.restarted_by)} restarted the game. These are new cards.`;
}

function newTotals(state, previous) {
  if (!previous.game || state.game || previous.you !== state.you) return null;
  const isNewcomer = (player, holder) => player && !player.bot && (holder.bot || player.name !== holder.name);
  const seat = SEATS.find((seat) => isNewcomer(state.seats[seat], previous.seats[seat]));
  const change = seat ? `${state.seats[seat].name} took seat ${seat}` : "The seats changed";
  return `${change}, so the totals start again from 0.`;
}

function departure({ game }, previous) {
  const seat = SEATS.find((seat) => game?.departed?.[seat] && !previous.game?.departed?.[seat]);
  return seat && seat !== previous.you ? `${game.departed[seat]} left. A bot has seat ${seat}.` : null;
}

function endOfRequest(state, previous) {
  const { game } = state;
  if (!askers(previous).length || askers(state).length) return null;
  if (!game || game.phase === "over" || numberOf(game) !== numberOf(previous.game)) return null;
  if (positionOf(game) !== positionOf(previous.game)) return "Play went on, so the request to restart has lapsed.";
  return "The restart was called off. The game goes on.";
}

/** A sentence, or null. */
export function newsOf(state, previous) {
  const missed = missedRestart(state);
  if (missed || !previous) return missed;
  return newTotals(state, previous) ?? departure(state, previous) ?? endOfRequest(state, previous);
}
