import { readFileSync } from "node:fs";
import { join } from "node:path";
import { nodeFiles } from "@plumbline/core/node";
import { render, toText } from "@plumbline/core/poml";
import { tempFolder } from "@plumbline/server-kit/testing";
import { expect } from "vitest";

export const SHOP = {
  "package.json": JSON.stringify(
    {
      name: "shop",
      description: "Carts and invoices for a small web shop",
      engines: { node: ">=20" },
      scripts: { lint: "eslint .", test: "vitest run" },
      dependencies: { express: "^5.0.0" },
    },
    null,
    2,
  ),
  "pnpm-lock.yaml": "lockfileVersion: 9\n",
  "README.md": "# Shop\n\n[![ci](a.svg)](b)\n\nSells things over HTTP.\n\n## Roadmap\n\n- [x] Carts\n- [ ] Refunds\n",
  "src/cart.ts": "export function cartTotal() {} // TODO: round to cents\n",
  "src/invoice.ts": "export function renderInvoice() {}\n",
  "test/cart.test.ts": 'import { cartTotal } from "../src/cart";\n',
};

export function project(tree = {}) {
  const root = tempFolder(tree);
  const files = nodeFiles(root);
  const read = (path) => readFileSync(join(root, path), "utf8");
  return {
    root,
    files,
    read,
    /** A written prompt's text. It must render from its place with no diagnostic. */
    async rendered(file) {
      const result = await render(read(file), { files, file });
      expect(result.diagnostics).toEqual([]);
      return toText(result);
    },
  };
}

export function golden(text, name) {
  return expect(text).toMatchFileSnapshot(`golden/${name}.txt`);
}
