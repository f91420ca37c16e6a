import type { DataType } from '../../data/types.ts';
import { applied, type Operation, type Site, type Typed } from '../typed.ts';

/** A `count` is an integer and a `double` any number; both reach the function as a plain `number`. */
export type Accepts = 'any' | 'text' | 'textOrStream' | 'integer' | 'count' | 'number' | 'double' | 'date';

export interface FunctionDefinition {
  readonly name: string;
  readonly parameters: readonly (readonly [name: string, accepts: Accepts])[];
  readonly repeatsLast?: boolean;
  /** The result's type, in words. */
  readonly returns: string;
  readonly description: string;
  /** An expression, and a literal for its value. */
  readonly example: readonly [expression: string, result: string];
  /** Sluice has it and SSIS does not. */
  readonly isAddition?: boolean;
  /** Gets operands that suit `parameters`. */
  readonly build: (site: Site, operands: readonly Typed[]) => Typed;
}

export function signatureOf({ name, parameters, repeatsLast }: FunctionDefinition): string {
  return `${name}(${parameters.map(([parameter]) => parameter).join(', ')}${repeatsLast ? ', …' : ''})`;
}

/** For a function with one result type, which is NULL when an argument is. */
export function giving(type: DataType, run: Operation['run']): Pick<FunctionDefinition, 'returns' | 'build'> {
  return { returns: type.kind, build: (site, operands) => applied(site, type, { run }, operands) };
}
