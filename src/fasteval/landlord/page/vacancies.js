// A visitor's way into a seat between games. It costs the others their totals, so it asks first.

import { byId, refill, setText, smallButton } from "./dom.js";
import { SEATS, isOpen, nameOf } from "./players.js";

const dialog = byId("take");

function ask(state, seat, actions) {
  setText(byId("take-title"), `Take seat ${seat} from ${nameOf(state, seat)}?`);
  byId("take-name").value = byId("name").value;
  dialog.dataset.seat = seat;
  byId("take-form").onsubmit = () => {
    byId("name").value = byId("take-name").value;
    actions.sit(seat);
  };
  dialog.showModal();
}

export function showVacancies(state, actions) {
  const { game, you, seats } = state;
  const vacancies = game?.phase === "over" && !you ? SEATS.filter((seat) => isOpen(seats[seat])) : [];
  refill(
    byId("vacancies"),
    vacancies.map((seat) => smallButton(`take-${seat}`, `Take seat ${seat}`, () => ask(state, seat, actions), false)),
  );
  if (!vacancies.includes(dialog.dataset.seat)) dialog.close();
}

byId("take-cancel").addEventListener("click", () => dialog.close());
