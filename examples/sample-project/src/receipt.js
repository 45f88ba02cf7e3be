import { total } from "./cart.js";

function dollars(cents) {
  return `$${(cents / 100).toFixed(2)}`;
}

export function receipt(cart) {
  const lines = cart.map((item) => `${item.quantity} x ${item.name}: ${dollars(item.price * item.quantity)}`);
  return [...lines, `Total: ${dollars(total(cart))}`].join("\n");
}
