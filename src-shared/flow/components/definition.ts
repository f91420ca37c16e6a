import type * as z from 'zod';
import type { Column } from '../../data/batch.ts';
import type { CheckedExpression } from '../../expression/index.ts';
import type { Connection, ConnectionType } from '../connections.ts';
import type { Problem } from '../problem.ts';

export interface OutputPort {
  readonly name: string;
  /** The one that `"from": "Component"` means. */
  readonly isMain?: boolean;
  readonly isError?: boolean;
}

export const MAIN_OUTPUT: OutputPort = { name: 'Output', isMain: true };
export const ERROR_OUTPUT: OutputPort = { name: 'Error Output', isError: true };

/** What the engine found behind a component's connection. Plain data, since it crosses threads. */
export interface Found {
  /** The real path of the file. */
  readonly file: string;
  /** What was detected or skipped, a sentence each. */
  readonly notes?: readonly string[];
  /** False while column types rest on a sample. */
  readonly settled?: boolean;
}

export interface FoundRows extends Found {
  readonly columns: readonly Omit<Column, 'component'>[];
  /** The tables that reading them touches. */
  readonly tables?: readonly string[];
}

export interface PlanContext<F> {
  /** The columns of each input. */
  readonly inputs: readonly (readonly Column[])[];
  readonly found: F;
  report(message: string, details?: Partial<Pick<Problem, 'severity' | 'code'>>): void;
  /** The index of a column of `columns` (by default the first input's), or -1 with the problem reported. */
  indexOfColumn(name: string, columns?: readonly Column[]): number;
  /** Checks an expression and marks its columns as read; `subject` starts the message of a problem. */
  check(
    text: string,
    subject: string,
    options?: { expected?: 'condition'; columns?: readonly Column[] },
  ): CheckedExpression | undefined;
  /** Says that the component needs the typed values of `columns`, so their source must verify the types. */
  read(columns: readonly Column[]): void;
}

/** What a component does to a file, so that one data flow never overwrites what it reads. */
export interface Access {
  readonly mode: 'read' | 'add' | 'overwrite';
  /** Unset means the whole file. */
  readonly tables?: readonly string[];
}

export interface ComponentPlan<D> {
  /** The columns of each output. An error output left out here has the first input's. */
  readonly outputs: readonly (readonly Column[])[];
  /** For the runtime. */
  readonly details: D;
  readonly access?: Access;
}

/** A kind of component, as files, validation and the window know it. Its runtime is in the engine. */
export interface ComponentDefinition<S extends z.ZodType = z.ZodType, F = unknown, D = unknown> {
  readonly schema: S;
  readonly title: string;
  readonly description: string;
  readonly role: 'source' | 'transformation' | 'destination';
  /** The name of each input, or `many` for one or more alike, or `any` where none will do too. */
  readonly inputs: readonly string[] | 'many' | 'any';
  /** The kinds of connection that its `connection` may name. */
  readonly connectionTypes?: readonly ConnectionType[];
  /** The settings of a new one. */
  readonly defaults: Omit<z.infer<S>, 'name' | 'type'>;
  outputs(component: z.infer<S>): readonly OutputPort[];
  /** What its settings alone say, so that the rest of the flow can be checked when its file cannot be read. */
  assume?(component: z.infer<S>, connection: Connection | undefined): F | undefined;
  /** Validates and works out columns. It goes on past a problem where it can, so editing downstream still works. */
  plan(component: z.infer<S>, context: PlanContext<F>): ComponentPlan<D>;
}

export const ONE_INPUT = ['Input'] as const;
