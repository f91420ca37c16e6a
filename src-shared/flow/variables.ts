import * as z from 'zod';
import { canConvert, converter } from '../data/convert.ts';
import { parseDecimal } from '../data/number-text.ts';
import { type DataType, familyOf, formatType, parseType, scaleOf, TEXT, TIMESTAMP } from '../data/types.ts';
import type { Value } from '../data/values.ts';
import {
  type CheckedExpression,
  checkExpression,
  evaluateConstant,
  type Scope,
} from '../expression/index.ts';
import { didYouMean, indexOfName } from '../names.ts';
import { messageOf, UserError } from '../user-error.ts';
import { quoted } from '../wording.ts';
import { dataType } from './fields.ts';

const declared = {
  type: dataType,
  value: z.union([z.string(), z.number(), z.boolean(), z.null()]).optional(),
  description: z.string().optional(),
};

export const parameter = z.strictObject({
  ...declared,
  project: z.boolean().optional().describe('Read as @[$Project::Name] instead of @[$Package::Name].'),
});

export const variable = z.strictObject({
  ...declared,
  expression: z.string().optional().describe('Computes the value each time a task starts.'),
});

export type Parameter = z.infer<typeof parameter>;
export type Variable = z.infer<typeof variable>;

interface Declarations {
  readonly parameters?: Readonly<Record<string, Parameter>>;
  readonly variables?: Readonly<Record<string, Variable>>;
  readonly locale?: string;
}

const SYSTEM_TYPES = {
  'System::StartTime': TIMESTAMP,
  'System::PackageName': TEXT,
  'System::TaskName': TEXT,
  'System::MachineName': TEXT,
  'System::UserName': TEXT,
  'System::ExecutionInstanceGUID': TEXT,
} as const;

export type SystemValues = Readonly<Record<keyof typeof SYSTEM_TYPES, Value>>;

interface Declaration extends Omit<Variable, 'type'> {
  /** Qualified: `User::Name`. */
  readonly name: string;
  readonly type: DataType;
}

function declarationsOf(flow: Declarations): Declaration[] {
  const declare = (namespace: string, name: string, each: Variable): Declaration => ({
    ...each,
    name: `${namespace}::${name}`,
    type: parseType(each.type),
  });
  return [
    ...Object.entries(flow.parameters ?? {}).map(([name, each]) =>
      declare(each.project ? '$Project' : '$Package', name, each),
    ),
    ...Object.entries(flow.variables ?? {}).map(([name, each]) => declare('User', name, each)),
    ...Object.entries(SYSTEM_TYPES).map(([name, type]) => ({ name, type })),
  ];
}

/** What an expression can name in `flow`, apart from columns. */
export function scopeOf(flow: Declarations): Scope {
  const variables = declarationsOf(flow).map(({ name, type }) => ({ name, type }));
  return { columns: [], variables, locale: flow.locale };
}

/** The values of a flow's variables and parameters as a run goes. Every fault is a `UserError`. */
export class Variables {
  readonly scope: Scope;
  readonly #declarations: readonly Declaration[];
  readonly #assigned = new Map<string, Value>();

  /** `settings` are texts by plain or qualified name, as `--set` gives them. */
  constructor(
    flow: Declarations,
    system: Partial<SystemValues>,
    settings: Readonly<Record<string, string>> = {},
  ) {
    this.scope = scopeOf(flow);
    this.#declarations = declarationsOf(flow);
    for (const { name, value, expression } of this.#declarations) {
      if (expression === undefined) this.#assignText(name, value == null ? null : String(value));
      else this.check(expression, name);
    }
    for (const [name, value] of Object.entries(system)) this.#assigned.set(name, value);
    for (const [name, text] of Object.entries(settings)) this.#assignText(name, text);
  }

  /** Converts `value` from `type` to the variable's own. An assigned value outranks an expression. */
  assign(name: string, value: Value, type: DataType): void {
    const declaration = this.find(name);
    this.#assigned.set(declaration.name, this.#converted(declaration, value, type));
  }

  /** Refuses what a task cannot put a value of `type` into. */
  requireAssignable(name: string, type: DataType): void {
    if (name === '') throw new UserError('Choose a variable.');
    const declaration = this.find(name);
    if (!declaration.name.startsWith('User::') || declaration.expression !== undefined) {
      throw new UserError(`${declaration.name} is read-only. Choose a variable that has no expression.`);
    }
    if (!canConvert(type, declaration.type)) {
      throw new UserError(`${declaration.name} cannot hold a ${formatType(type)}. Give it that type.`);
    }
  }

  find(name: string): Declaration {
    const qualified = this.#declarations.map((each) => each.name);
    const names = name.includes('::') ? qualified : qualified.map((each) => each.replace(/^.*?::/, ''));
    const index = indexOfName(names, name);
    if (index >= 0) return this.#declarations[index];
    const wayOut = didYouMean(names, name) || ' Declare it under "parameters" or "variables".';
    throw new UserError(`The flow has no parameter or variable ${quoted(name)}.${wayOut}`);
  }

  /** The present values of the variables with these qualified names. */
  snapshot(names: Iterable<string>): ReadonlyMap<string, Value> {
    const values = new Map(this.#assigned);
    const compute = (declaration: Declaration, path: readonly string[]): void => {
      const { name, expression = '' } = declaration;
      if (values.has(name)) return;
      if (path.includes(name)) {
        throw new UserError(`${[...path, name].join(' needs ')}. Give one of them a plain value.`);
      }
      const checked = this.check(expression, name);
      for (const needed of checked.variables) compute(this.find(needed), [...path, name]);
      values.set(name, this.#converted(declaration, evaluated(checked, values, name), checked.type));
    };
    for (const name of names) compute(this.find(name), []);
    return values;
  }

  /** Checks an expression that reads no columns; `subject` says in a message whose it is. */
  check(text: string, subject: string, expected?: 'condition'): CheckedExpression {
    const { expression, diagnostics } = checkExpression(text, this.scope, expected);
    if (expression) return expression;
    throw new UserError(`The expression for ${subject} is not valid. ${diagnostics[0].message}`);
  }

  evaluate(text: string, subject: string, expected?: 'condition'): { value: Value; type: DataType } {
    const checked = this.check(text, subject, expected);
    return { value: evaluated(checked, this.snapshot(checked.variables), subject), type: checked.type };
  }

  /** A cast cuts digits in silence, but a threshold that someone typed must be the one that is used. */
  #assignText(name: string, text: string | null): void {
    this.assign(name, text, TEXT);
    const { name: qualified, type } = this.find(name);
    if (text !== null && familyOf(type) === 'decimal' && parseDecimal(text, scaleOf(type))?.isCut) {
      throw new UserError(
        `${qualified} is a ${formatType(type)}, which would cut ${quoted(text)}. Round the value, or give the type more digits.`,
      );
    }
  }

  #converted({ name, type }: Declaration, value: Value, from: DataType): Value {
    try {
      return value === null ? null : converter(from, type, { locale: this.scope.locale })(value);
    } catch (error) {
      throw new UserError(`${name} is a ${formatType(type)} and cannot take this value. ${messageOf(error)}`);
    }
  }
}

function evaluated(
  expression: CheckedExpression,
  variables: ReadonlyMap<string, Value>,
  subject: string,
): Value {
  try {
    return evaluateConstant(expression, { variables });
  } catch (error) {
    throw new UserError(`The expression for ${subject} failed. ${messageOf(error)}`);
  }
}
