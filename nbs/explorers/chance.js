// Coin-flip arithmetic for the controls that simulate.

/** A seeded source of numbers in (0, 1), so that the same settings draw the same picture. */
export function random(seed) {
  let count = scramble(seed);
  return () => (scramble((count += 0x9e3779b9)) + 0.5) / 2 ** 32;
}

/** A 32-bit hash (MurmurHash3's last step): neighbouring numbers give unrelated ones. */
function scramble(number) {
  let bits = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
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
