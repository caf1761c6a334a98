import { Director, init, preset2d, space2d } from "dollygrip";
import Phaser from "phaser";

await init();
// Y points down, 16 pixels make a metre, and the picture is 180 of them high.
const director = new Director(
  preset2d("platformer", space2d("down", 16), { lens: { height: 180 } }),
);

class Level extends Phaser.Scene {
  create() {
    const ground = this.add.rectangle(0, 50, 4000, 100, 0x44663a);
    for (let x = -2000; x < 2000; x += 80) this.add.rectangle(x, -30, 8, 60, 0x555577);
    const hero = this.add.rectangle(0, 0, 12, 28, 0xffaa33).setOrigin(0.5, 1);
    this.physics.add.collider(
      this.physics.add.existing(hero),
      this.physics.add.existing(ground, true),
    );
    const body = /** @type {Phaser.Physics.Arcade.Body} */ (hero.body);
    const keys = this.input.keyboard?.createCursorKeys();

    // This comes after the physics has moved the hero.
    this.events.on("postupdate", (/** @type {number} */ _, /** @type {number} */ delta) => {
      body.setVelocityX(120 * (Number(keys?.right.isDown) - Number(keys?.left.isDown)));
      if (keys?.up.isDown && body.blocked.down) body.setVelocityY(-250);

      const camera = this.cameras.main;
      const { center, zoom } = director.update2d({
        dt: delta / 1000,
        viewport: { width: camera.width, height: camera.height },
        target: { position: hero, airborne: !body.blocked.down },
      });
      camera.setZoom(zoom).centerOn(center.x, center.y);
    });
  }
}

export const game = new Phaser.Game({
  width: innerWidth,
  height: innerHeight,
  physics: { default: "arcade", arcade: { gravity: { x: 0, y: 600 } } },
  scene: Level,
});
