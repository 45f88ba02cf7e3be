import { render } from "../../../packages/core/dist/poml.js";

const SOURCE = '<list><item for="x in items">{{loop.index}}: {{x.name}} ({{x.qty}})</item></list>';

export function itemsOf(count) {
  return Array.from({ length: count }, (_, index) => ({ name: `item ${index}`, qty: index % 97 }));
}

/** Parses and renders the loop under the default limits. */
export async function renderLoop(items) {
  const { messages, diagnostics } = await render(SOURCE, { context: { items } });
  if (diagnostics.length > 0) throw new Error(diagnostics[0].message);
  return messages[0].content;
}
