import assert from "node:assert/strict";
import { test } from "node:test";
import { addItem, total } from "../src/cart.js";

test("an empty cart costs nothing", () => {
  assert.equal(total([]), 0);
});

test("the total counts quantities", () => {
  const cart = addItem([], { name: "Tea", price: 450, quantity: 2 });
  assert.equal(total(cart), 900);
});

test("a price in fractions of a cent is refused", () => {
  assert.throws(() => addItem([], { name: "Tea", price: 4.5 }), RangeError);
});
