// Coin-flip arithmetic for the controls that simulate.

/** A seeded source of numbers in (0, 1), so that the same settings draw the same picture. */
export function random(seed) {
  let state = (seed * 1234567) % 2147483647;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** The chances of 0, 1, ..., n successes in n tries that each succeed with chance p. */
export function binomial(n, p) {
  let logChance = n * Math.log(1 - p);
  return Array.from({ length: n + 1 }, (_, k) => {
    const chance = Math.exp(logChance);
    logChance += Math.log(((n - k) * p) / ((k + 1) * (1 - p)));
    return chance;
  });
}

/** One count, drawn with the given chances. */
export function draw(chances, next) {
  let left = next();
  const count = chances.findIndex((chance) => (left -= chance) <= 0);
  return count < 0 ? chances.length - 1 : count;
}
