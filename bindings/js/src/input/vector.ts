import type { Vec2 } from "../generated/types.js";

/** Two numbers that belong to no engine. The core takes one wherever it takes a Vec2. */
export class InputVector {
  x = 0;
  y = 0;

  set(x: number, y: number): this {
    this.x = x;
    this.y = y;
    return this;
  }

  copy(other: Vec2): this {
    this.x = other.x;
    this.y = other.y;
    return this;
  }

  add(other: Vec2): this {
    this.x += other.x;
    this.y += other.y;
    return this;
  }

  lengthSq(): number {
    return this.x * this.x + this.y * this.y;
  }

  length(): number {
    return Math.sqrt(this.lengthSq());
  }
}
