// The view follows the hero and keeps to the room. 1 blends to a close-up, and 2 shakes it.
import { Director, impulse, init, preset2d, space2d } from "dollygrip/2d";

export async function play({ canvas, room, hero }) {
  await init();
  const space = space2d("down", 16);
  const rig = (height) =>
    preset2d("platformer", space, { lens: { height }, region: { enabled: true, rooms: [room] } });
  const director = new Director(rig(180));
  const closeUp = director.addRig(rig(90));
  document.addEventListener("keydown", ({ key }) => {
    if (key === "1") director.setBase({ rig: closeUp });
    if (key === "2") director.addImpulse({ ...impulse("hit", 1, space), hold: 5 });
  });
  const viewport = { width: canvas.width, height: canvas.height };
  return (dt) => director.update2d({ dt, viewport, target: hero });
}
