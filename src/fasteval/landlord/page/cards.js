// Drawing cards. A card is two letters, its rank and its suit, such as "Th"; a joker's suit is "-".

import { element, icon } from "./dom.js";

const RANK_NAMES = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace", B: "black joker", R: "red joker" };
const SUIT_NAMES = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };

/** The cards of a message's `{cards, suits}`, highest first. */
export const cardsOf = ({ cards, suits }) => [...cards].map((rank, i) => rank + suits[i]).reverse();

/** The same, with a play's body before its kickers. */
export function cardsOfPlay(play) {
  const copies = ([rank]) => play.cards.split(rank).length;
  return cardsOf(play).sort((a, b) => copies(b) - copies(a));
}

export function cardFace(card, tag = "div") {
  const [rank, suit] = card;
  const joker = suit === "-";
  const node = joker
    ? element(tag, "card joker", element("span", "rank", [..."JOKER"].join("\n")), icon("jester", "face"))
    : element(
        tag,
        "card",
        element("span", "rank", rank === "T" ? "10" : rank),
        icon(`suit-${suit}`, "pip"),
        icon(`suit-${suit}`, "face"),
      );
  node.classList.toggle("red", rank === "R" || "dh".includes(suit));
  node.dataset.card = card;
  if (tag === "div") node.setAttribute("role", "img");
  node.setAttribute("aria-label", (RANK_NAMES[rank] ?? rank) + (joker ? "" : ` of ${SUIT_NAMES[suit]}`));
  return node;
}

export const cardBacks = (count) => Array.from({ length: count }, () => element("div", "card back"));

/** The server's reason in the terms of the cards' faces: '9TB' becomes 9 10 joker. */
export function inPlainWords(reason) {
  const faces = { T: "10", B: "black joker", R: "red joker" };
  const text = reason.replace(/'([2-9TJQKABR]+)'/g, (_, cards) =>
    [...cards].map((rank) => faces[rank] ?? rank).join(" "),
  );
  return text[0].toUpperCase() + text.slice(1);
}
