import assert from "node:assert/strict";
import { test } from "node:test";
import { receipt } from "../src/receipt.js";

test("a receipt lists each item and the total", () => {
  const cart = [{ name: "Tea", price: 450, quantity: 2 }];
  assert.equal(receipt(cart), "2 x Tea: $9.00\nTotal: $9.00");
});
