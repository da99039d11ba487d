// Keeps a press that was meant for one screen from acting on the next.
//
// Such a press is either the tail of a double click or a held key, or it was on its way when the screen
// changed. So a run of quick presses acts once at most, and a new button takes a moment to settle.

const PAUSE_MS = 500; // the usual limit of a double click, and longer than a person takes to react
const SLIP_PX = 32; // how far the second tap of a pair may land from the first

let scene = null;
let changes = 0; // of scene, and buttons fired
let run = { input: null, at: -Infinity, changes }; // `changes` as it was at the run's first press
let shortcutsFrom = 0;
const offeredAt = new Map(); // by id, for each button on the screen

const isSettling = (id) => performance.now() - offeredAt.get(id) < PAUSE_MS;

/** The class makes a button let the pointer through. */
function markSettling() {
  for (const button of document.querySelectorAll("main button[id]")) {
    button.classList.toggle("settling", isSettling(button.id));
  }
}

function startSettling(id) {
  offeredAt.set(id, performance.now());
  setTimeout(markSettling, PAUSE_MS + 10); // timers and the clock are rounded differently
}

/** Call this after each drawing. When `nextScene` differs, even the buttons that stay mean something new. */
export function guardButtons(nextScene) {
  if (nextScene !== scene) {
    scene = nextScene;
    changes += 1;
    offeredAt.clear();
  }
  const offered = [...document.querySelectorAll("main button[id]")].filter((button) => button.offsetParent);
  for (const id of offeredAt.keys()) if (!offered.some((button) => button.id === id)) offeredAt.delete(id);
  for (const { id } of offered) if (!offeredAt.has(id)) startSettling(id);
  markSettling();
}

/** A shortcut names its action, so it need not wait for a button, unless the cards it was meant for are gone. */
export function pauseShortcuts() {
  shortcutsFrom = performance.now() + PAUSE_MS;
}

function notePress(event, input, sameInput) {
  const continues = sameInput && (event.repeat || event.timeStamp - run.at < PAUSE_MS);
  run = { input, at: event.timeStamp, changes: continues ? run.changes : changes };
}

function onPointerDown(event) {
  const place = { x: event.clientX, y: event.clientY };
  notePress(event, place, Math.hypot(place.x - run.input?.x, place.y - run.input?.y) < SLIP_PX);
}

function onKeyDown(event) {
  notePress(event, event.key, event.key === run.input);
  // Whoever tabs to a button has seen it.
  if (event.key === "Tab") for (const id of offeredAt.keys()) offeredAt.set(id, -Infinity);
}

function onRelease(event) {
  run.at = event.timeStamp;
}

/** A screen reader's click comes with no press before it, and so belongs to no run. */
const isStale = (event) => run.changes !== changes && event.timeStamp - run.at < PAUSE_MS;

/** Or it would select the text, or take the focus, of whatever is now under the pointer. */
function onMouseDown(event) {
  if (isStale(event)) event.preventDefault();
}

/** Every action is a click on a button, whether the browser makes it or a shortcut does. */
function onClick(event) {
  const button = event.target.closest("button");
  if (!button) return;
  const early = event.isTrusted ? isSettling(button.id) : performance.now() < shortcutsFrom;
  if (isStale(event) || early) {
    event.preventDefault();
    event.stopPropagation();
  } else if (!button.matches(".card, #hint")) {
    changes += 1;
    if (event.isTrusted && offeredAt.has(button.id)) startSettling(button.id);
    markSettling();
  }
}

const beforeAllOthers = { capture: true };
document.addEventListener("pointerdown", onPointerDown, beforeAllOthers);
document.addEventListener("mousedown", onMouseDown, beforeAllOthers);
document.addEventListener("keydown", onKeyDown, beforeAllOthers);
document.addEventListener("pointerup", onRelease, beforeAllOthers);
document.addEventListener("keyup", onRelease, beforeAllOthers);
document.addEventListener("click", onClick, beforeAllOthers);
