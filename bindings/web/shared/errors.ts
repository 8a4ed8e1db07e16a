/** Unwraps what `value_or_error` in errors.hpp returns. */
export function orThrow<Value>(result: Value | Error): Value {
  if (result instanceof Error) throw result;
  return result;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
