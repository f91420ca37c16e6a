import { createInterface } from 'node:readline';
import * as z from 'zod';
import { attempt, ValueFault } from '../../src-shared/data/faults.ts';
import { toJsonValue } from '../../src-shared/data/format.ts';
import { formatType } from '../../src-shared/data/types.ts';
import { checkExpression, evaluateConstant, renderDiagnostic } from '../../src-shared/expression/index.ts';
import { quoted } from '../../src-shared/wording.ts';

type Answer =
  | { type: string; value: ReturnType<typeof toJsonValue> }
  | { error: { stage: 'compile' | 'run'; message: string }; rendered?: string };

function answer(text: string, locale: string | undefined): Answer {
  const { expression, diagnostics } = checkExpression(text, { columns: [], variables: [], locale });
  if (!expression) {
    const rendered = diagnostics.map((diagnostic) => renderDiagnostic(text, diagnostic)).join('\n');
    return { error: { stage: 'compile', message: diagnostics[0].message }, rendered };
  }
  const value = attempt(() => evaluateConstant(expression, { variables: new Map() }));
  if (value instanceof ValueFault) return { error: { stage: 'run', message: value.message } };
  return { type: formatType(expression.type), value: toJsonValue(value, expression.type) };
}

async function answerLines(locale: string | undefined): Promise<void> {
  const request = z.object({ expr: z.string() });
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() === '') continue;
    let text: string;
    try {
      text = request.parse(JSON.parse(line.trim())).expr;
    } catch {
      const message = `Expected a line such as {"expr":"1 + 2"}, but found ${quoted(line)}.`;
      console.log(JSON.stringify({ error: { stage: 'compile', message } }));
      continue;
    }
    const result = answer(text, locale);
    console.log(JSON.stringify('error' in result ? { error: result.error } : result));
  }
}

function usageProblem(
  expression: string | undefined,
  { batch = false, locale }: EvalOptions,
): string | undefined {
  if (batch === (expression !== undefined)) return 'Give either an expression or --batch.';
  try {
    if (locale !== undefined) Intl.getCanonicalLocales(locale);
    return undefined;
  } catch {
    return `${quoted(locale ?? '')} is not a locale. Write one such as en-US or de-DE.`;
  }
}

interface EvalOptions {
  readonly batch?: boolean;
  readonly locale?: string;
}

/** `sluice eval`. Resolves to the exit code. */
export async function evalCommand(expression: string | undefined, options: EvalOptions): Promise<number> {
  const problem = usageProblem(expression, options);
  if (problem !== undefined) {
    console.error(problem);
    return 2;
  }
  if (expression === undefined) {
    await answerLines(options.locale);
    return 0;
  }
  const result = answer(expression, options.locale);
  if ('error' in result) {
    console.error(result.rendered ?? result.error.message);
    return result.error.stage === 'compile' ? 2 : 1;
  }
  console.log(String(result.value ?? 'NULL'));
  return 0;
}
