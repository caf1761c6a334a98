// A game under StrictMode, whose props and clock the tests hold through `window.page`.
import { Canvas, useThree } from "@react-three/fiber";
import { Component, StrictMode, Suspense, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { OrthographicCamera, Sphere, Vector3 } from "three";
import { Game, Showroom } from "./game.jsx";

const page = {
  drivers: new Set(),
  keyListeners: [],
  flatCamera: new OrthographicCamera(-120, 120, 75, -75, 0.1, 1000),
  tinyModel: new Sphere(new Vector3(3, 0, 0), 0.005),
};
window.page = page;

const listen = document.addEventListener;
document.addEventListener = (type, listener, options) => {
  if (type === "keydown" && options?.signal) page.keyListeners.push(options.signal);
  listen.call(document, type, listener, options);
};

class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = (error) => ({ error });
  componentDidCatch(error) {
    page.caught = error.message;
  }
  render() {
    return this.state.error ? null : this.props.children;
  }
}

let time = 0;

function Handles({ onCommit }) {
  const get = useThree((state) => state.get);
  useEffect(() => {
    page.three = get;
    /** Steps the canvas, and returns what `read` gives after each frame. */
    page.run = (frames, read = () => {}, dt = 1 / 60) =>
      Array.from({ length: frames }, () => {
        time += dt;
        get().advance(time);
        return read();
      });
    onCommit?.();
  });
  return null;
}

function App() {
  const [{ frameloop = "never", showroom, round, onCommit, ...props }, setProps] = useState({});
  page.set = (changes) =>
    new Promise((onCommit) => setProps((last) => ({ ...last, ...changes, onCommit })));
  const Scene = showroom ? Showroom : Game;
  return (
    <Canvas frameloop={frameloop} gl={{ antialias: false, preserveDrawingBuffer: true }}>
      <StrictMode>
        <color attach="background" args={["skyblue"]} />
        <Suspense>
          <Boundary key={round}>
            <Scene {...props} />
          </Boundary>
          <Handles onCommit={onCommit} />
        </Suspense>
      </StrictMode>
    </Canvas>
  );
}

createRoot(document.getElementById("root")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
