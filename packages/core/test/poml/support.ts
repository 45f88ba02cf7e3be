import { render, toText } from "@plumbline/core/poml";
import { expect } from "vitest";

/** Renders the body inside `<poml>`. */
export const renderBody = (body, options = {}) => render(`<poml>${body}</poml>`, options);

/** The text of a body that must render with no diagnostic. */
export async function textOf(body, options = {}) {
  const result = await renderBody(body, options);
  expect(result.diagnostics).toEqual([]);
  return toText(result);
}

/** Each diagnostic as `severity code`. */
export const kindsOf = ({ diagnostics }) => diagnostics.map(({ severity, code }) => `${severity} ${code}`);

/** The one diagnostic of a body. */
export async function problemOf(body, options = {}) {
  const { diagnostics } = await renderBody(body, options);
  expect(diagnostics).toHaveLength(1);
  return diagnostics[0];
}

/** An expression's value, by way of JSON. */
export async function evaluate(expression, context = {}) {
  const body = `<p whiteSpace="pre">{{ JSON.stringify([${expression}]) }}</p>`;
  return JSON.parse(await textOf(body, { context }))[0];
}
