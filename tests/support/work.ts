/** The work that `body` does in a method: the sum of `cost` over its calls. */
export function workIn(prototype, method, body, cost = () => 1) {
  const original = prototype[method];
  let work = 0;
  prototype[method] = function (...args) {
    const result = original.apply(this, args);
    work += cost(result);
    return result;
  };
  try {
    body();
  } finally {
    prototype[method] = original;
  }
  return work;
}
