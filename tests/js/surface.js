// What the built package declares: each export, with its members or its choices.
// Run as a program, it prints those that the manual shows, as released.txt holds them.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

// Importing it instead would scan all of its source for exports.
const ts = createRequire(import.meta.url)("typescript");
const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const HIDDEN = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;

const isPublic = ({ name, valueDeclaration }) =>
  !/^(#|__@|prototype$)/.test(name) &&
  !(valueDeclaration && ts.getCombinedModifierFlags(valueDeclaration) & HIDDEN);

function membersOf(checker, exported) {
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const names = (type) =>
    checker
      .getPropertiesOfType(type)
      .filter(isPublic)
      .map(({ name }) => name);
  if (symbol.flags & ts.SymbolFlags.Variable) return names(checker.getTypeOfSymbol(symbol));
  if (!(symbol.flags & ts.SymbolFlags.Type)) return [];
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  if (type.isUnion()) return type.types.filter((t) => t.isStringLiteral()).map((t) => t.value);
  const statics = symbol.flags & ts.SymbolFlags.Class ? names(checker.getTypeOfSymbol(symbol)) : [];
  return [...names(type), ...statics.map((name) => `static:${name}`)];
}

/** A map from "dollygrip/three.Input" and the like to a list of names. */
export function surface() {
  const files = readdirSync(fromRoot("bindings/js/dist"), { recursive: true })
    .filter((name) => name.endsWith(".d.ts"))
    .map((name) => fromRoot(`bindings/js/dist/${name}`));
  // Leaving out the types of the language and of other packages saves seconds.
  const options = { noLib: true, noResolve: true, types: [], module: ts.ModuleKind.NodeNext };
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const { name, exports } = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));
  const found = new Map([["exports", Object.keys(exports)]]);
  for (const [entry, path] of Object.entries(exports)) {
    if (!path.endsWith(".js")) continue;
    const file = program.getSourceFile(fromRoot(path.replace(/js$/, "d.ts")));
    // The manual shows many a member, such as an option, without naming its type.
    const ofAnyType = new Set();
    for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(file))) {
      const members = membersOf(checker, symbol).sort();
      found.set(`${name}${entry.slice(1)}.${symbol.name}`, members);
      for (const member of members) ofAnyType.add(member);
    }
    found.set(`${name}${entry.slice(1)}.*`, [...ofAnyType].sort());
  }
  return found;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const pages = readdirSync(fromRoot("docs")).filter((name) => name.endsWith(".md"));
  const code = ["README.md", ...pages.map((name) => `docs/${name}`)].flatMap(
    (path) => readFileSync(fromRoot(path), "utf8").match(/```[\s\S]*?```|`[^`]*`/g) ?? [],
  );
  const words = new Set(["*", ...code.join(" ").match(/\w+/g)]);
  const isShown = (name) => words.has(/[\w*]+$/.exec(name)?.[0]);
  const lines = [...surface()]
    .filter(([name]) => name === "exports" || isShown(name))
    .map(([name, all]) => [name, ...(name === "exports" ? all : all.filter(isShown))].join(" "));
  console.log(lines.sort().join("\n"));
}
