// The cutaway's pixels under each of three.js's renderers. SCREENSHOTS names a folder for pictures.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { openPage } from "./three-page.js";

const page = await openPage([
  "--enable-unsafe-webgpu",
  "--use-webgpu-adapter=swiftshader",
  "--use-angle=swiftshader",
  "--use-vulkan=swiftshader",
  "--enable-features=Vulkan",
]);

const RENDERERS = ["WebGLRenderer", "WebGPURenderer on WebGPU"];
if (process.env.DG_EVERY_FRAME) RENDERERS.push("WebGPURenderer on WebGL 2");

let rooms = 0;

/** Gives a function that runs its argument in the page, on a new room. */
async function openRoom(context, kind, options) {
  // A page may have only so many contexts.
  if (++rooms % 12 === 0) await page.reload();
  const room = await page.evaluateHandle(
    async (given) => (await import("/tests/js/three-room.js")).build(...given),
    [kind, options],
  );
  context.after(async () => {
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS)
      await page.screenshot({ path: join(SCREENSHOTS, `${kind}, ${context.name}.png`) });
    await room.evaluate(({ driver, cutaway, renderer }) => {
      for (const each of [driver, cutaway, renderer]) each.dispose();
    });
    // After a reversed depth buffer on WebGPU, the page's later renderers draw nothing.
    if (options?.reversedDepthBuffer) await page.reload();
  });
  return (body) => room.evaluate(body);
}

/** The hues of the hero, an enemy, the floor, both pillars and the rock, and how much sky shows. */
async function landmarks({ draw, hueAt, count, driver, THREE }) {
  const sky = count(await draw(), "gb");
  const corner = new THREE.Vector3(-0.95, -0.95, 0.5).unproject(driver.camera);
  const points = [[0, 1, 0], [-1, 1, -3], [-1, 0, -1.5], [0.7, 1.2, -1.1], [-2, 1, -4.6], corner];
  return [...points.map((point) => hueAt(...point)), sky];
}
const LANDMARKS = ["b", "r", "g", "rg", "rg", "rb", 0];

/**
 * The percent of blue in a half-faded hero, in an enemy of the same material, and in the hero from
 * another camera: without the cutaway and with it. Then that of a hero who is gone.
 */
async function fadeShares({ THREE, renderer, driver, hero, enemy, room, ...more }) {
  hero.material = enemy.material = new THREE.MeshBasicMaterial({ color: 0x0000ff });
  // The room's wall is not drawn from behind, so an uncut picture shows the hero too.
  room.material = new THREE.MeshBasicMaterial({ color: 0 });
  more.vault.visible = false;
  const percentAt = (picture, point) => {
    const { x, y } = point.project(driver.camera);
    const pixel = picture[Math.floor((1 - y) * 100) * 320 + Math.floor((x + 1) * 160)];
    const blue = ((pixel >> 16) & 255) / 255;
    // WebGPURenderer blends before it converts to sRGB.
    return 10 * Math.round(10 * (renderer.isWebGLRenderer ? blue : blue ** 2.2));
  };
  const inHero = (picture) => percentAt(picture, new THREE.Vector3(0, 1, 0));
  const fadeBetween = (subjectEnd, subjectStart) => {
    driver.setRig({ fade: { subjectEnd, subjectStart } });
    more.standAt(0);
  };
  const { distance } = driver.sample;
  fadeBetween(distance - 1, distance + 1);
  const shares = [];
  for (const draw of [more.drawUncut, more.draw]) {
    const picture = await draw();
    const own = driver.camera;
    driver.camera = own.clone();
    const other = more.render();
    driver.camera = own;
    shares.push([inHero(picture), percentAt(picture, enemy.position.clone()), inHero(other)]);
  }
  fadeBetween(distance + 1, distance + 2);
  return [...shares, inHero(await more.draw())];
}

test("a fade keeps a game's own shaders and their uniforms working", async (context) => {
  const inRoom = await openRoom(context, "WebGLRenderer");
  const hues = await inRoom(
    async ({ THREE, driver, hero, vault, standAt, draw, drawUncut, hueAt }) => {
      const fadeFrom = (subjectStart) => {
        driver.setRig({ fade: { subjectStart } });
        standAt(0);
      };
      const hueBy = async (drawing) => (await drawing()) && hueAt(0, 1, 0);
      const hues = [];
      vault.visible = false;
      for (const drawing of [drawUncut, draw]) {
        let kept;
        hero.material = new THREE.MeshBasicMaterial();
        hero.material.onBeforeCompile = (shader) => {
          kept = shader;
          shader.uniforms.tint = { value: new THREE.Color(0x0000ff) };
          shader.fragmentShader = shader.fragmentShader.replace(/\bdiffuse\b/g, "tint");
        };
        for (const start of [1, 5, 1]) {
          fadeFrom(start);
          await drawing();
        }
        kept.uniforms.tint.value = new THREE.Color(0xff0000);
        hues.push(await hueBy(drawing));
      }
      hero.material = new THREE.ShaderMaterial();
      fadeFrom(1);
      hues.push(await hueBy(draw));
      fadeFrom(30);
      return [...hues, await hueBy(draw)];
    },
  );
  assert.deepEqual(hues, ["r", "r", "r", "g"]);
});

test("only the entry point for WebGPURenderer brings in WGSL and node materials", async () => {
  const bringsIn = async (entry) => {
    const { metafile } = await build({
      entryPoints: [fileURLToPath(import.meta.resolve(entry))],
      external: ["node:*"],
      format: "esm",
      bundle: true,
      metafile: true,
      write: false,
    });
    return Object.keys(metafile.inputs).some((path) => /wgsl|webgpu|tsl/.test(path));
  };
  assert.deepEqual(await Promise.all(["dollygrip/three", "dollygrip/three/webgpu"].map(bringsIn)), [
    false,
    true,
  ]);
});

for (const kind of RENDERERS) {
  /** A test of what `body` returns in the page. */
  const check = (name, expected, body, options) =>
    test(name, async (context) => {
      const inRoom = await openRoom(context, kind, options);
      assert.deepEqual(await inRoom(body), expected);
    });

  describe(kind, () => {
    check("opens the wall, caps the rock and shows no sky", LANDMARKS, landmarks);
    check("works under post-processing", LANDMARKS, landmarks, { postProcess: true });
    check("works in a pane of a split screen, at twice the pixels", LANDMARKS, landmarks, {
      inPane: true,
    });
    for (const option of ["logarithmicDepthBuffer", "reversedDepthBuffer"])
      check(`works with ${option}`, LANDMARKS, landmarks, { [option]: true });

    check(
      "fades a close character for its own camera alone",
      [[50, 100, 100], [50, 100, 100], 0],
      fadeShares,
    );

    check("shows the whole subject, even with a foot in a step", [true, 0], async (room) => {
      const { THREE, scene, hero, draw, drawUncut, count } = room;
      const step = new THREE.Mesh(new THREE.BoxGeometry(1, 0.4, 1), room.room.material);
      const crate = new THREE.Mesh(new THREE.BoxGeometry(0.5, 1.2, 0.3), room.room.material);
      crate.position.set(0.1, 0.6, 0.6);
      scene.add(step, crate);
      const shown = count(await draw(), "b");
      for (const each of scene.children) each.visible = !each.isMesh || each === hero;
      return [shown > 500, count(await drawUncut(), "b") - shown];
    });

    check(
      "changes no pixel for anything in a sealed room, all of which shows without it",
      [],
      async ({ scene, draw, drawUncut, changed, oneOfEach }) => {
        const [cut, uncut] = [await draw(), await drawUncut()];
        const faults = [];
        for (const [name, thing] of Object.entries(oneOfEach(0xffffff))) {
          thing.position.set(0.2, 1.5, 2.2);
          scene.add(thing);
          if (changed(await draw(), cut)) faults.push(`${name} shows`);
          if (!changed(await drawUncut(), uncut)) faults.push(`${name} never shows`);
          thing.position.set(-1, 1, -1);
          if (!changed(await draw(), cut)) faults.push(`${name} is lost in the open`);
          scene.remove(thing);
        }
        return faults;
      },
      { antialias: true },
    );

    check(
      "hides an entity behind any kind of solid wall, and not behind the rest",
      ["standard", "instanced", "batched", "skinned"],
      async ({ scene, enemy, draw, count, oneOfEach }) => {
        // The eye is near the wall, which hides far more from it than from the camera.
        enemy.position.set(-3, 1.6, -3);
        const hiding = [];
        for (const [name, wall] of Object.entries(oneOfEach(0x00ff00))) {
          wall.position.set(-0.6, 1.6, -0.6);
          scene.add(wall);
          if (count(await draw(), "r") === 0) hiding.push(name);
          scene.remove(wall);
        }
        return hiding;
      },
    );

    check(
      "shows a hidden entity only if it is sensed or left alone",
      ["g", "g", "r", "r"],
      async (room) => {
        const { cutaway, enemy, draw, perceive, hueAt } = room;
        enemy.position.set(2.2, 0.5, -3.6);
        const hueWith = async (perceived) => (await draw(perceived)) && hueAt(...enemy.position);
        const sensed = (grant) =>
          perceive({ percepts: [{ id: 7, grant, source: "by-sense", parts: 1 }] });
        const hues = [
          await hueWith(),
          await hueWith(sensed("position")),
          await hueWith(sensed("body")),
        ];
        cutaway.leaveAlone(enemy);
        return [...hues, await hueWith()];
      },
    );

    check(
      "spares a protected wall, but not its instance in a sealed room",
      ["rg", 0],
      async (room) => {
        const { THREE, pillar, draw, hueAt, changed } = room;
        const place = (i, z) => {
          pillar.setMatrixAt(
            i,
            new THREE.Matrix4().makeScale(0.4, 0.6, 0.2).setPosition(0, 1.2, z),
          );
          pillar.instanceMatrix.needsUpdate = true;
          pillar.computeBoundingSphere();
        };
        place(0, 0.6);
        place(1, 50);
        const alone = await draw();
        place(1, 2.2);
        return [hueAt(0, 1.2, 0.7), changed(await draw(), alone)];
      },
    );

    check(
      "gates walls only with cells or the veil",
      ["g", "gb", "grey", "gb", "g"],
      async (room) => {
        const { cutaway, draw, perceive, hueAt } = room;
        cutaway.colors.veil.setRGB(0, 1, 1);
        const inLee = async (strict, perceived) => {
          cutaway.strict = strict;
          return (await draw(perceived)) && hueAt(2.2, 0, -3.6);
        };
        const hues = [await inLee(false, perceive()), await inLee(true)];
        cutaway.addWalls(room.room, { cell: 1, closed: true });
        return [
          ...hues,
          await inLee(false, perceive()),
          await inLee(true, perceive()),
          hueAt(-1, 0, -2.5),
        ];
      },
    );

    check(
      "veils an unknown cell, and spreads it out once known",
      ["gb", "gb", "grey"],
      async (room) => {
        const { cutaway, draw, perceive, hueAt } = room;
        cutaway.colors.veil.setRGB(0, 1, 1);
        cutaway.addWalls(room.room, { cell: 1 });
        const after = async (knownCells, dt) =>
          (await draw(perceive({ knownCells }), { dt })) && hueAt(2.2, 0, -3.6);
        return [await after([], 0), await after([1], 0.001), await after([1], 0.5)];
      },
    );

    check(
      "with multisampling, leaves no speck of shell on a dome that is all in sight",
      0,
      async ({ THREE, scene, cutaway, draw, perceive, changed, room, vault, pillar, enemy }) => {
        // Each facet of a dome round the eye faces it squarely, so the eye map has no doubt of any.
        const dome = new THREE.Mesh(new THREE.IcosahedronGeometry(2, 2).scale(-1, 1, 1));
        dome.position.y = 1.6;
        scene.add(dome).remove(room, vault, pillar, enemy);
        cutaway.addWalls(dome, { cell: 1 });
        const withShell = (grey) =>
          cutaway.colors.shell.setScalar(grey) && draw(perceive({ fov: 2 * Math.PI, range: 1e4 }));
        return changed(await withShell(0), await withShell(1));
      },
      { antialias: true },
    );

    check(
      "works through an orthographic lens, under the overlay",
      ["b", 0, true],
      async ({ scene, driver, DebugOverlay, draw, hueAt, count, changed }) => {
        const before = await draw();
        const hero = hueAt(0, 1, 0);
        const overlay = new DebugOverlay();
        overlay.update(driver);
        scene.add(overlay);
        return [hero, count(before, "gb"), changed(await draw(), before) > 0];
      },
      { lens: { projection: "orthographic", height: 5 } },
    );

    for (const shadows of ["PCFShadowMap", "VSMShadowMap"]) {
      check(
        `while shut, changes no pixel of a scene with ${shadows}, edited or not`,
        [0, 0, true, 0, 0],
        async ({
          THREE,
          cutaway,
          driver,
          room,
          enemy,
          standAt,
          draw,
          drawUncut,
          render,
          changed,
        }) => {
          standAt(-4.5);
          enemy.position.set(-1, 1, -6);
          const before = await draw();
          const found = [
            driver.sample.cutaway.aperture.openness,
            changed(before, await drawUncut()),
          ];
          Object.assign(room.material, { vertexColors: true, needsUpdate: true }).color.set(
            "white",
          );
          room.geometry.setAttribute(
            "color",
            new THREE.Float32BufferAttribute(Array(72).fill(0.5), 3),
          );
          const after = await draw();
          found.push(changed(after, before) > 0, changed(after, await drawUncut()));
          cutaway.dispose();
          return [...found, changed(after, render())];
        },
        { shadows, antialias: true },
      );
    }

    check(
      "while open, keeps the shadows of the walls that it cuts",
      [true, 0],
      async ({ THREE, scene, room, vault, draw, drawUncut }) => {
        // A beam between the lamp and the room, and between the camera and the hero.
        const beam = new THREE.Mesh(new THREE.BoxGeometry(3, 0.3, 0.1), room.material);
        beam.position.set(0, 1.7, 0.4);
        scene.add(beam).remove(vault);
        const shadeOf = async (picture) => {
          beam.castShadow = false;
          const lit = await picture();
          beam.castShadow = true;
          const shaded = await picture();
          return lit.map((pixel, i) => pixel - shaded[i]);
        };
        const [cut, uncut] = [await shadeOf(draw), await shadeOf(drawUncut)];
        const both = cut.filter((shade, i) => shade && uncut[i]).length;
        return [
          both > 500,
          cut.filter((shade, i) => shade && uncut[i] && shade !== uncut[i]).length,
        ];
      },
      { shadows: "VSMShadowMap" },
    );

    check(
      "keeps the attributes of instances, which its eye map follows",
      [0, true, 0],
      async (room) => {
        const { THREE, scene, renderer, enemy, standAt, draw, drawUncut, count, changed } = room;
        const geometry = new THREE.InstancedBufferGeometry().copy(
          new THREE.BoxGeometry(0.6, 0.6, 0.6),
        );
        const offsets = Float32Array.of(2, 1, -6, -0.6, 1.6, -0.6);
        geometry.setAttribute(
          "offset",
          new THREE.InstancedBufferAttribute(offsets, 3),
        ).instanceCount = 2;
        const material = new THREE.MeshBasicMaterial({ color: 0xffffff });
        if (renderer.isWebGLRenderer) {
          material.onBeforeCompile = (shader) => {
            const moved = shader.vertexShader.replace(
              "<begin_vertex>",
              "$&\ntransformed += offset;",
            );
            shader.vertexShader = `attribute vec3 offset;\n${moved}`;
          };
        } else {
          const { attribute, positionLocal } = await import("three/tsl");
          material.positionNode = positionLocal.add(attribute("offset"));
        }
        scene.add(Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false }));
        enemy.position.set(-3, 1.6, -3);
        const hidden = count(await draw(), "r");
        standAt(-4.5);
        scene.remove(enemy);
        const shut = await draw();
        return [hidden, count(shut, "grey") > 100, changed(shut, await drawUncut())];
      },
    );

    check("cuts a material with a shader of its own", [0, true], async (room) => {
      const { THREE, scene, renderer, draw, changed } = room;
      let material;
      if (renderer.isWebGLRenderer) {
        const fragmentShader = "out vec4 white;\nvoid main() { white = vec4(1.0); }";
        material = new THREE.ShaderMaterial({ fragmentShader, glslVersion: THREE.GLSL3 });
      } else {
        material = new (await import("three/webgpu")).NodeMaterial();
        material.fragmentNode = (await import("three/tsl")).vec4(1);
      }
      const before = await draw();
      const box = new THREE.Mesh(new THREE.BoxGeometry(0.6, 0.6, 0.6), material);
      scene.add(box);
      const changedAt = async (...place) =>
        box.position.set(...place) && changed(await draw(), before);
      return [await changedAt(0, 1.5, 2.2), (await changedAt(-1, 1, -1)) > 100];
    });

    check(
      "lets the scene be cloned and measured, and hides lids",
      [true, true, false, true],
      async (room) => {
        const { THREE, scene, cutaway, vault, draw } = room;
        const bounds = new THREE.Box3().setFromObject(scene);
        await draw();
        const lid = () => vault.visible;
        return [
          scene.clone().children.length === scene.children.length,
          new THREE.Box3().setFromObject(scene).equals(bounds),
          lid(cutaway.addLids(vault, { cell: 1 })),
          lid(cutaway.removeObject(vault)),
        ];
      },
    );

    check(
      "draws a cap back by degrees when a wall falls, and at once after a cut",
      [true, true, 0],
      async ({ scene, room, vault, draw, count }) => {
        const caps = async (frame) => count(await draw(undefined, frame), "rb");
        const before = await caps();
        scene.remove(room, vault);
        const after = await caps({ dt: 1 / 60 });
        return [after < before, after > 0.7 * before, await caps()];
      },
    );

    // WebGPURenderer has neither of these hooks, nor raw shaders.
    if (kind !== "WebGLRenderer") return;

    check(
      "keeps a material's onBeforeRender, and its onBeforeCompile's uniforms",
      ["r", "b", "rg"],
      async (room) => {
        const { material } = room.room;
        let compiled;
        material.onBeforeCompile = (shader) => {
          compiled = shader;
          shader.uniforms.tint = { value: [1, 1, 1] };
          const tinted = shader.fragmentShader.replace(
            "<color_fragment>",
            "$&\ndiffuseColor.rgb *= tint;",
          );
          shader.fragmentShader = `uniform vec3 tint;\n${tinted}`;
        };
        material.onBeforeRender = () => material.color.set("white");
        // It is compiled again for the cut, and goes back to its first shader at the end.
        const tinted = async (draw, ...tint) => {
          compiled.uniforms.tint.value = tint;
          return (await draw()) && room.hueAt(-1, 0, -1.5);
        };
        room.scene.remove(room.vault);
        room.render();
        const hues = [await tinted(room.draw, 1, 0, 0), await tinted(room.draw, 0, 0, 1)];
        room.cutaway.dispose();
        return [...hues, await tinted(room.render, 1, 1, 0)];
      },
    );

    check(
      "cuts a raw shader of either version like any other, and lets it hide what is behind it",
      [0, "grey", 0, 0, "grey", 0],
      async ({ THREE, scene, enemy, draw, changed, hueAt, count }) => {
        const matrices = "uniform mat4 projectionMatrix, modelViewMatrix;";
        const place = "gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1);";
        const versions = [
          {
            vertexShader: `attribute vec3 position; ${matrices} void main() { ${place} }`,
            fragmentShader: "void main() { gl_FragColor = vec4(1); }",
          },
          {
            glslVersion: THREE.GLSL3,
            vertexShader: `in vec3 position; ${matrices} void main() { ${place} }`,
            fragmentShader: "out lowp vec4 shade; void main() { shade = vec4(1); }",
          },
        ];
        const before = await draw();
        const found = [];
        for (const version of versions) {
          const box = new THREE.BoxGeometry(1, 2.5, 0.1);
          const raw = new THREE.Mesh(box, new THREE.RawShaderMaterial(version));
          raw.position.set(0.2, 1.5, 2.2);
          scene.add(raw);
          found.push(changed(await draw(), before));
          // It hides the enemy from the hero, and not from the camera.
          raw.position.copy(enemy.position).multiplyScalar(0.2).setY(1.25);
          raw.scale.x = 0.3;
          const picture = await draw();
          found.push(hueAt(-0.2, 2.3, -0.55), count(picture, "r"));
          scene.remove(raw);
        }
        return found;
      },
    );
  });
}
