// A hero in a corridor, 16 pixels to the metre. All that uses dollygrip is in play.js.
import { play } from "./play.js";

const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
const room = { min: { x: 0, y: 0 }, max: { x: 4000, y: 400 } };
const hero = { position: { x: 20, y: 200 } };
let speed = 0;
document.addEventListener("keydown", ({ key }) => {
  if (key === "d") speed = 200;
});
document.addEventListener("keyup", () => {
  speed = 0;
});

const step = await play({ canvas, room, hero });
let last;
requestAnimationFrame(function draw(now) {
  const dt = Math.min((now - (last ?? now)) / 1000, 0.25);
  last = now;
  hero.position.x += speed * dt;
  const view = step(dt) ?? { center: hero.position, zoom: 1 };
  pen.reset();
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(view.zoom, view.zoom);
  pen.translate(-view.center.x, -view.center.y);
  pen.fillRect(hero.position.x - 6, hero.position.y - 28, 12, 28);
  globalThis.game = { hero, view };
  requestAnimationFrame(draw);
});
