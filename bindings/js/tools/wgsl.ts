// Translates the part of GLSL that the cutaway uses to WGSL, and throws at anything else.
// three.js's transpiler cannot read these shaders.

/** WGSL code, with its GLSL type. */
interface Value {
  code: string;
  type: string;
}

const SCALARS: Record<string, string> = { float: "f32", int: "i32", uint: "u32", bool: "bool" };
const PREFIXES: Record<string, string> = { float: "", int: "i", uint: "u", bool: "b" };
const OTHERS: Record<string, string> = { mat4: "mat4x4<f32>", sampler2D: "texture_2d<f32>" };
/** From the loosest to the tightest. The first four give a bool. */
const OPERATORS = ["||", "&&", "== !=", "< > <= >=", "&", ">>", "+ -", "* / %"];
/** These give the type of their widest argument, which in WGSL all of them must have. */
const WIDENING =
  /^(abs|clamp|cos|cross|floor|fract|inversesqrt|max|min|mix|normalize|sin|smoothstep|sqrt|step)$/;
const TOKEN = /\d+(?:\.\d*)?(?:e-?\d+)?\w*|\w+|[-+*<>=!]=|&&|\|\||>>|\+\+|\S/g;

const sizeOf = (type: string) => Number(/^[iub]?vec(\d)$/.exec(type)?.[1] ?? 1);
const scalarOf = (type: string) =>
  Object.keys(PREFIXES).find((scalar) => type.startsWith(`${PREFIXES[scalar]}vec`)) ?? type;
const vectorOf = (scalar: string, size: number) =>
  size === 1 ? scalar : `${PREFIXES[scalar]}vec${size}`;
const widest = (values: Value[]) =>
  values.reduce((a, b) => (sizeOf(b.type) > sizeOf(a.type) ? b : a)).type;
const listOf = (values: Value[]) => values.map(({ code }) => code).join(", ");

function spell(type: string): string {
  if (sizeOf(type) > 1) return `vec${sizeOf(type)}<${SCALARS[scalarOf(type)]}>`;
  return SCALARS[type] ?? OTHERS[type] ?? type;
}

const cast = (value: Value, type: string): Value =>
  value.type === type ? value : { code: `${spell(type)}(${value.code})`, type };

function builtIn(name: string, given: Value[]): Value {
  const [a, b] = given as [Value, Value];
  const type = widest(given);
  const like = (scalar: string) => vectorOf(scalar, sizeOf(type));
  if (WIDENING.test(name)) {
    const widened = listOf(given.map((each) => cast(each, type)));
    return { code: `${name.replace("inversesqrt", "inverseSqrt")}(${widened})`, type };
  }
  switch (name) {
    case "dot":
    case "length":
      return { code: `${name}(${listOf(given)})`, type: "float" };
    case "atan":
      return { code: `atan2(${listOf(given)})`, type };
    case "lessThan":
      return { code: `(${a.code} < ${b.code})`, type: like("bool") };
    case "floatBitsToUint":
    case "uintBitsToFloat": {
      const to = like(name === "floatBitsToUint" ? "uint" : "float");
      return { code: `bitcast<${spell(to)}>(${a.code})`, type: to };
    }
    case "textureSize":
      return { code: `vec2<i32>(textureDimensions(${a.code}))`, type: "ivec2" };
    case "texelFetch": {
      // WebGPU's row 0 is at the top.
      const last = `vec2<i32>(0, i32(textureDimensions(${a.code}).y) - 1)`;
      return { code: `textureLoad(${a.code}, ${last} + vec2(1, -1) * ${b.code}, 0)`, type: "vec4" };
    }
    default:
      throw new Error(`the GLSL function ${name} has no translation to WGSL`);
  }
}

/** It remembers what it has translated. Variables get a `_`, since WGSL reserves many words. */
export class Translator {
  /** Of variables, functions and `struct.member`s. The latest declaration of a name wins. */
  readonly #types = new Map<string, string>();
  readonly #structs = new Set<string>();
  #tokens: string[] = [];

  translate(glsl: string): string {
    this.#tokens = (glsl.match(TOKEN) ?? []).filter((token) => token !== "highp");
    const parts = [];
    while (this.#tokens.length > 0) parts.push(this.#global());
    return parts.join("\n");
  }

  #fail(problem: string): never {
    throw new Error(`${problem} in GLSL, before: ${this.#tokens.slice(0, 12).join(" ")}`);
  }

  #next(): string {
    return this.#tokens.shift() ?? this.#fail("an early end");
  }

  #take(token: string): boolean {
    return this.#tokens[0] === token && !!this.#next();
  }

  /** Gives back what was read before a token that must come next. */
  #then<Read>(read: Read, token: string): Read {
    return this.#take(token) ? read : this.#fail(`no ${token}`);
  }

  #list<Item>(item: () => Item, end: string): Item[] {
    const items = [item()];
    while (this.#take(",")) items.push(item());
    return this.#then(items, end);
  }

  #isType(name = ""): boolean {
    return name in SCALARS || name in OTHERS || sizeOf(name) > 1 || this.#structs.has(name);
  }

  #typeOf(name: string): string {
    return this.#types.get(name) ?? this.#fail(`no declaration of ${name}`);
  }

  #declare(type: string, owner = ""): string {
    const name = this.#next();
    this.#types.set(owner + name, type);
    return `${name}_: ${spell(type)}`;
  }

  #variables(keyword: string): string {
    const type = this.#next();
    const one = () => `${this.#then(this.#declare(type), "=")} = ${this.#expression().code}`;
    return this.#list(() => `${keyword} ${one()};`, ";").join("\n");
  }

  #global(): string {
    if (this.#take("const")) return this.#variables("const");
    const [type, name] = [this.#next(), this.#next()];
    if (type === "struct") {
      this.#structs.add(this.#then(name, "{"));
      const members = [];
      while (!this.#take("}")) {
        const type = this.#next();
        members.push(...this.#list(() => this.#declare(type, `${name}.`), ";"));
      }
      return this.#then(`struct ${name} { ${members.join(", ")} }`, ";");
    }
    this.#types.set(this.#then(name, "("), type);
    const parameters = this.#list(() => this.#declare(this.#next()), ")");
    const body = this.#block();
    // A parameter cannot be assigned to in WGSL, but a variable can shadow it.
    const copies = parameters
      .map((each) => each.slice(0, each.indexOf(":")))
      .filter((each) => new RegExp(`\\b${each}(\\.\\w+)* [-+*]?= `).test(body))
      .map((each) => `var ${each} = ${each}; `);
    const block = copies.length > 0 ? `{ { ${copies.join("")}${body} } }` : body;
    return `fn ${name}(${parameters.join(", ")}) -> ${spell(type)} ${block}`;
  }

  #block(): string {
    if (!this.#take("{")) return `{ ${this.#statement()} }`;
    const lines = [];
    while (!this.#take("}")) lines.push(this.#statement());
    return `{\n${lines.join("\n")}\n}`;
  }

  #statement(): string {
    if (this.#isType(this.#tokens[0])) return this.#variables("var");
    if (this.#take("break")) return this.#then("break;", ";");
    if (this.#take("return")) return this.#then(`return ${this.#expression().code};`, ";");
    if (this.#take("if")) {
      const first = `if ${this.#primary().code} ${this.#block()}`;
      return this.#take("else") ? `${first} else ${this.#block()}` : first;
    }
    if (!this.#take("for")) return this.#then(`${this.#assignment()};`, ";");
    const head = this.#then("for (", "(") + this.#statement();
    const test = this.#then(this.#expression().code, ";");
    return `${head} ${test}; ${this.#then(this.#assignment(), ")")}) ${this.#block()}`;
  }

  #assignment(): string {
    const { code } = this.#postfix();
    const operator = this.#next();
    if (operator === "++") return `${code}++`;
    if (!/^[-+*]?=$/.test(operator)) this.#fail(`an unknown statement at ${operator}`);
    const value = this.#expression().code;
    const [, vector, swizzle] = /^(.*)\.([xyzw]{2,})$/.exec(code) ?? [];
    if (!swizzle) return `${code} ${operator} ${value}`;
    // WGSL assigns to one component at a time.
    const parts = [...swizzle].map((axis, i) => `${vector}.${axis} ${operator} value[${i}];`);
    return `{ let value = ${value}; ${parts.join(" ")} }`;
  }

  #expression(): Value {
    const test = this.#binary(0);
    if (!this.#take("?")) return test;
    const [yes, no] = [this.#then(this.#expression(), ":"), this.#expression()];
    return { code: `select(${listOf([no, yes, test])})`, type: yes.type };
  }

  #binary(level: number): Value {
    const operators = OPERATORS[level]?.split(" ");
    if (!operators) return this.#postfix();
    let left = this.#binary(level + 1);
    while (operators.includes(this.#tokens[0] ?? "")) {
      const [operator, right] = [this.#next(), this.#binary(level + 1)];
      const type = level < 4 ? "bool" : widest([left, right]);
      left = { code: `(${left.code} ${operator} ${right.code})`, type };
    }
    return left;
  }

  #postfix(): Value {
    let { code, type } = this.#primary();
    for (;;) {
      if (this.#take("[")) {
        code += `[${this.#then(this.#expression().code, "]")}]`;
        type = type === "mat4" ? "vec4" : scalarOf(type);
      } else if (this.#take(".")) {
        const name = this.#next();
        const isMember = this.#structs.has(type);
        code += isMember ? `.${name}_` : `.${name}`;
        type = isMember ? this.#typeOf(`${type}.${name}`) : vectorOf(scalarOf(type), name.length);
      } else return { code, type };
    }
  }

  #primary(): Value {
    const token = this.#next();
    if (token === "(" || token === "-" || token === "!") {
      const { code, type } = token === "(" ? this.#then(this.#expression(), ")") : this.#postfix();
      return { code: token === "(" ? `(${code})` : `(${token}${code})`, type };
    }
    if (token === "true" || token === "false") return { code: token, type: "bool" };
    if (/^\d+$/.test(token)) return { code: token, type: "int" };
    if (/^\d\w*u$/.test(token)) return { code: token, type: "uint" };
    if (/^\d/.test(token)) return { code: `${token}f`, type: "float" };
    if (!this.#take("(")) return { code: `${token}_`, type: this.#typeOf(token) };

    const given = this.#list(() => this.#expression(), ")");
    if (this.#isType(token)) {
      const scalar = sizeOf(token) > 1 && scalarOf(token);
      const parts = given.map((each) =>
        scalar ? cast(each, vectorOf(scalar, sizeOf(each.type))) : each,
      );
      return { code: `${spell(token)}(${listOf(parts)})`, type: token };
    }
    if (!token.startsWith("dg_")) return builtIn(token, given);
    return { code: `${token}(${listOf(given)})`, type: this.#typeOf(token) };
  }
}
