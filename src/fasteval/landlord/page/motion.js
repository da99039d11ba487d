// Animations. Each starts from elsewhere and ends where the element already is, so none holds up the game.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

function animate(node, frames, options) {
  if (!calm.matches) node.animate(frames, { easing: "ease-out", fill: "backwards", ...options });
}

/** Bring nodes in from the middle of a rectangle, one after another. */
export function flyIn(nodes, from, stagger) {
  const places = nodes.map((node) => node.getBoundingClientRect());
  nodes.forEach((node, i) => {
    const x = from.x + from.width / 2 - (places[i].x + places[i].width / 2);
    const y = from.y + from.height / 2 - (places[i].y + places[i].height / 2);
    const start = { transform: `translate(${x}px, ${y}px) scale(0.5) rotate(-12deg)`, opacity: 0 };
    animate(node, [start, { opacity: 1, offset: 0.25 }, {}], { duration: 320, delay: i * stagger });
  });
}

/** Slide a node from where it was before its neighbours changed. */
export function slide(node, was) {
  const now = node.getBoundingClientRect();
  const [x, y] = [was.x - now.x, was.y - now.y];
  if (x || y) animate(node, [{ transform: `translate(${x}px, ${y}px)` }, {}], { duration: 200 });
}

export function turnOver(nodes) {
  nodes.forEach((node, i) => animate(node, [{ transform: "rotateY(90deg)" }, {}], { duration: 300, delay: i * 90 }));
}

export function pop(node) {
  animate(node, [{ transform: "scale(0.6)", opacity: 0 }, { transform: "scale(1.06)" }, {}], { duration: 280 });
}

export function shake(node) {
  const frames = [0, -9, 8, -6, 4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  animate(node, frames, { duration: 380 });
}
