/** Prices are whole cents, so that sums are exact. */
export function addItem(cart, { name, price, quantity = 1 }) {
  if (!Number.isInteger(price) || price < 0) throw new RangeError("A price is a whole number of cents.");
  return [...cart, { name, price, quantity }];
}

export function total(cart) {
  return cart.reduce((sum, item) => sum + item.price * item.quantity, 0);
}
