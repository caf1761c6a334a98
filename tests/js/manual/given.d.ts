// What the manual's fragments of JavaScript may use without declaring or importing it.
import type * as Rapier from "@dimforge/rapier3d-compat";
import type * as dg from "dollygrip";
import type * as binding from "dollygrip/three";
import type JoltModule from "jolt-physics";
import type * as react from "react";
import type * as three from "three";

declare global {
  const Director: typeof dg.Director, RigFile: typeof dg.RigFile, Draw: typeof dg.Draw;
  const initRigFiles: typeof dg.initRigFiles;
  const space2d: typeof dg.space2d, preset2d: typeof dg.preset2d;
  const ObjectWorld: typeof binding.ObjectWorld, Cutaway: typeof binding.Cutaway;
  const DebugOverlay: typeof binding.DebugOverlay;

  const director: dg.Director, aim: dg.Aim, space: dg.Space, viewport: dg.Viewport;
  const dt: number, position: dg.Vec3, text: string;
  const myScene: dg.Scene, addToMyPhysics: (part: dg.ConformancePart) => void;
  const perception: dg.Perception, affordances: dg.Affordances;
  const eye: dg.Pose, entities: dg.EntityInit[];

  const driver: binding.CameraDriver, world: binding.ObjectWorld;
  const renderer: three.WebGLRenderer, scene: three.Scene, camera: three.PerspectiveCamera;
  const level: three.Object3D, player: three.Object3D, goblin: three.Object3D;
  const door: three.Object3D, pillar: three.Object3D, pillars: three.Object3D;
  const setOpacity: (mesh: three.Mesh | undefined, opacity: number) => void;
  const hall: three.Object3D, jumpButton: HTMLElement;

  const Hero: react.FC, Level: react.FC;
  const aiming: boolean, jumping: boolean, talking: boolean;
  const playerRef: react.RefObject<three.Group | null>, goblinRef: typeof playerRef;
  const modelRef: typeof playerRef;

  const RAPIER: typeof Rapier, physics: Rapier.World, heroBody: Rapier.RigidBody;
  const Jolt: typeof JoltModule, joltInterface: JoltModule.JoltInterface, joltBody: JoltModule.Body;
}
