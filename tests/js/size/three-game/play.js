// WASD walks, the mouse looks, 1 blends to the shoulder, and 2 shakes the camera.
import { impulse, init } from "dollygrip/third-person";
import { CameraDriver, ObjectWorld } from "dollygrip/three";

export async function play({ camera, canvas, level, player }) {
  await init();
  const world = new ObjectWorld(level);
  const driver = new CameraDriver(camera, { target: player, world, element: canvas });
  const { director } = driver;
  const shoulder = director.addRig("shoulder");
  document.addEventListener("keydown", ({ key }) => {
    if (key === "1") director.setBase({ rig: shoulder });
    if (key === "2") director.addImpulse({ ...impulse("hit"), hold: 5 });
  });
  return () => {
    const dt = driver.steer();
    player.position.addScaledVector(driver.movement, 5 * dt);
    return driver.update();
  };
}
