// The part of @std/assert that the tests use, over node:assert, for machines that can reach npm but not JSR.
import nodeAssert from "node:assert";

export function assert(expression, message) {
  nodeAssert.ok(expression, message ?? "Expected a truthy value");
}

export function assertEquals(actual, expected, message) {
  nodeAssert.deepStrictEqual(actual, expected, ...message ? [message] : []);
}

export function assertNotEquals(actual, expected, message) {
  nodeAssert.notDeepStrictEqual(actual, expected, ...message ? [message] : []);
}

export function assertAlmostEquals(actual, expected, tolerance = Math.abs(expected * 1e-7), message = "") {
  nodeAssert.ok(
    Object.is(actual, expected) || Math.abs(actual - expected) <= tolerance,
    `${actual} is not ${expected} ${message}`,
  );
}

export function assertMatch(actual, expected, message) {
  nodeAssert.match(actual, expected, ...message ? [message] : []);
}

export function assertStringIncludes(actual, expected, message = "") {
  nodeAssert.ok(actual.includes(expected), `${JSON.stringify(actual)} lacks ${JSON.stringify(expected)} ${message}`);
}

function checkError(error, ErrorClass, messageIncludes) {
  if (ErrorClass) nodeAssert.ok(error instanceof ErrorClass, `${error} is not a ${ErrorClass.name}`);
  if (messageIncludes) assertStringIncludes(error.message, messageIncludes);
  return error;
}

export function assertThrows(fn, ErrorClass, messageIncludes) {
  try {
    fn();
  } catch (error) {
    return checkError(error, ErrorClass, messageIncludes);
  }
  nodeAssert.fail("Expected function to throw");
}

export function assertRejects(fn, ErrorClass, messageIncludes) {
  return fn().then(
    () => nodeAssert.fail("Expected function to reject"),
    (error) => checkError(error, ErrorClass, messageIncludes),
  );
}
