import type * as z from 'zod';

/** One call of the contract. The request is checked on arrival; `types` exists for the compiler alone. */
export interface Call<Request = unknown, Result = unknown, Progress = unknown> {
  request: z.ZodType<Request>;
  types?: { result: Result; progress: Progress };
}

interface CallBuilder<Request> {
  gives<Result = void, Progress = never>(): Call<Request, Result, Progress>;
}

export function takes<Request>(request: z.ZodType<Request>): CallBuilder<Request> {
  return { gives: () => ({ request }) };
}
