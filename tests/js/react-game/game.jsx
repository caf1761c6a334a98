// A floor, a wall whose face is at z = 6, a statue, and a player who starts at the origin.
import { useFrame } from "@react-three/fiber";
import { CapsuleCollider, Physics, RigidBody, useRapier } from "@react-three/rapier";
import {
  DollyCamera,
  DollyViewer,
  Shot,
  Target,
  useDriver,
  useMovement,
  useShake,
} from "dollygrip/react";
import { lazy, Suspense, useEffect, useRef } from "react";

const SPEED = 4;

function Box({ size, color, boxRef, ...props }) {
  return (
    <mesh ref={boxRef} {...props}>
      <boxGeometry args={size} />
      <meshLambertMaterial color={color} />
    </mesh>
  );
}

/** A screen whose face is at z = 2, and which loads when the test says so. */
const LateScreen = lazy(async () => {
  await new Promise((resolve) => Object.assign(window.page, { load: resolve }));
  return { default: (props) => <Box size={[9, 9, 1]} position-z={2.5} color="teal" {...props} /> };
});

/** Hides the whole game, camera and all, until the test says so. */
function Stall() {
  if (window.page.stall) throw window.page.stall;
  return null;
}

function Player({ body, feet }) {
  const movement = useMovement();
  useFrame(() => body.current?.setLinvel(movement.clone().multiplyScalar(SPEED), true));
  return (
    <RigidBody ref={body} position={[0, 0.05, 0]} colliders={false} lockRotations>
      <CapsuleCollider args={[0.6, 0.3]} position={[0, 0.9, 0]} />
      <group ref={feet}>
        <Box size={[0.6, 1.8, 0.4]} position-y={0.9} color="red" />
      </group>
    </RigidBody>
  );
}

function Camera({ overMeshes, passes, ...props }) {
  const physics = useRapier();
  const ref = useRef(null);
  useEffect(() => void Object.assign(window.page, { fromRef: ref.current }), []);
  const collides = (object) => object.name !== passes;
  return (
    <DollyCamera
      ref={ref}
      world={overMeshes ? undefined : physics}
      collides={collides}
      pointerLock="never"
      {...props}
    />
  );
}

/** Beside the camera, and not inside it. */
function Spy({ feet }) {
  const [driver, shake] = [useDriver(), useShake()];
  useEffect(() => {
    Object.assign(window.page, { driver, shake, feet, edition: "first" });
    if (!driver) return;
    window.page.drivers.add(driver);
    return () => {
      // A cleanup may still use the driver.
      driver.director.getRig(0);
      window.page.driver = undefined;
    };
  });
  return null;
}

export function Game({ follows = "body", hasPlayer = true, shots = [], screen, ...props }) {
  const { cameraKey, camera, target, twice } = props;
  const refs = { body: useRef(null), feet: useRef(null), statue: useRef(null) };
  // A hook goes here.
  return (
    <Physics gravity={[0, 0, 0]}>
      <ambientLight intensity={0.6} />
      <directionalLight position={[3, 8, 5]} />
      <Camera key={cameraKey} target={refs[follows]} {...camera}>
        {shots.map(({ key, follow, ...shot }) => (
          <Shot key={key} follow={refs[follow]} {...shot} />
        ))}
      </Camera>
      {twice && <DollyCamera />}
      {target && <Target object={refs.body} {...target} />}
      <RigidBody type="fixed">
        <Box size={[200, 1, 200]} position-y={-0.5} color="olive" />
        <Box size={[12, 6, 1]} position={[0, 3, 6.5]} color="gray" />
      </RigidBody>
      <group ref={refs.statue} position={[-4, 0, -8]}>
        <Box size={[1, 2, 1]} position-y={1} color="gold" />
      </group>
      <Suspense>{screen && <LateScreen {...screen} />}</Suspense>
      {hasPlayer && <Player body={refs.body} feet={refs.feet} />}
      <Stall />
      <Spy feet={refs.feet} />
    </Physics>
  );
}

export function Showroom({ viewer }) {
  const [model, controls] = [useRef(null), useRef(null)];
  useEffect(() => {
    Object.assign(window.page, { controls, hadControls: Boolean(controls.current) });
  });
  return (
    <>
      <directionalLight position={[3, 8, 5]} />
      <Box boxRef={model} size={[20, 20, 20]} position-x={30} color="gold" />
      <DollyViewer ref={controls} fit={model} onRest={() => window.page.onRest?.()} {...viewer} />
    </>
  );
}
