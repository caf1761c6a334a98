// The manual's pages, parsed.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Slugger from "github-slugger";
import MarkdownIt from "markdown-it";
import { root } from "../command.js";

export const read = (path) => readFileSync(join(root, path), "utf8");

/** `<!-- given … -->` before a block declares what it assumes. Readers do not see it. */
const givenIn = (token) =>
  (token?.type === "html_block" && /^<!-- given (.*) -->$/m.exec(token.content)?.[1]) || "";

export function parsePage(path, text) {
  const tokens = new MarkdownIt({ html: true }).parse(text, {});
  const spans = tokens.flatMap((token) => token.children ?? []);
  const slugger = new Slugger();
  const wordsOf = ({ children }) => children.map(({ content }) => content).join("");
  return {
    path,
    blocks: tokens.flatMap((token, i) => {
      if (token.type !== "fence" && token.type !== "code_block") return [];
      const [language, tag] = token.info.split(" ");
      const line = token.map[0] + 2;
      const [code, given] = [token.content, givenIn(tokens[i - 1])];
      return { path, line, place: `${path}:${line}`, language, tag, code, given };
    }),
    anchors: tokens.flatMap(({ type }, i) =>
      type === "heading_open" ? slugger.slug(wordsOf(tokens[i + 1])) : [],
    ),
    links: spans.flatMap((span) => span.attrGet("href") ?? span.attrGet("src") ?? []),
    spans: spans.filter(({ type }) => type === "code_inline").map(({ content }) => content),
  };
}

const docs = readdirSync(join(root, "docs"), { recursive: true }).map((name) => `docs/${name}`);

const readmes = ["README.md", "bindings/js/README.md", "tests/compat/README.md"];

export const pages = [...readmes, "CONTRIBUTING.md", ...docs]
  .filter((path) => path.endsWith(".md"))
  .map((path) => parsePage(path, read(path)));
