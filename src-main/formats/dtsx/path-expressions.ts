import { sep } from 'node:path';
import { tokenize } from '../../../src-shared/expression/index.ts';
import type { Variable } from '../../../src-shared/flow/variables.ts';
import { nameIn, operandsOf, rewriteTokens, stringIn, stringLiteral, variableIn } from './expression-text.ts';
import { isAuthorsFullPath, type LocalPaths, type PathUse } from './local-paths.ts';
import type { VariableTable } from './variables.ts';

/**
 * Rewrites expressions that compute paths, and the variables that they read, for this computer. Paths in them
 * are full ones, since saving a flow elsewhere cannot adjust them, and use `/`, which every system takes.
 */
export class PathExpressions {
  readonly #paths: LocalPaths;
  readonly #variables: VariableTable;
  readonly #holdingPaths = new Set<Variable>();

  constructor(paths: LocalPaths, variables: VariableTable) {
    this.#paths = paths;
    this.#variables = variables;
  }

  localise(expression: string, use: PathUse): string {
    return rewriteTokens(expression, (token, index, tokens) => {
      if (token.kind === 'variable') this.localiseVariable(nameIn(token), use);
      const text = token.kind === 'string' ? stringIn(token.text) : undefined;
      if (text === undefined) return undefined;
      const next = tokens.at(index + 1)?.text === '+' ? tokens.at(index + 2) : undefined;
      const local = this.#local(text, use, next !== undefined && !/^"[\\/]/.test(next.text));
      return local === text ? undefined : stringLiteral(local);
    });
  }

  /** The part of a computed connection string that is its Data Source, where that can be told. */
  dataSourceIn(expression: string): string | undefined {
    const whole = this.#variables.declarationOf(variableIn(expression))?.expression ?? expression;
    const path: string[] = [];
    for (const operand of operandsOf(whole)) {
      const text = stringIn(operand);
      const part = path.length > 0 ? text : /Data Source\s*=(.*)/is.exec(text ?? '')?.[1];
      if (part !== undefined) path.push(stringLiteral(part.split(';')[0].replaceAll('"', '')));
      else if (path.length > 0) path.push(operand);
      if (part?.includes(';')) break;
    }
    return path.filter((operand) => operand !== '""').join(' + ') || undefined;
  }

  localiseVariable(name: string, use: PathUse): void {
    const variable = this.#variables.declarationOf(name);
    if (!variable || this.#holdingPaths.has(variable)) return;
    this.#holdingPaths.add(variable);
    if (variable.expression !== undefined) variable.expression = this.localise(variable.expression, use);
    if (typeof variable.value !== 'string') return;
    // A value that a loop will replace must not claim the place of a real path.
    const isPassing = this.#variables.changes(variable);
    variable.value = isPassing
      ? variable.value.replaceAll('\\', '/')
      : this.#local(variable.value, use, false);
  }

  /** For an expression that takes a path apart: its backslashes must match the separator that paths now have. */
  followSeparators(expression: string): string {
    const readsPath = tokenize(expression).some((token) => {
      const variable = token.kind === 'variable' && this.#variables.declarationOf(nameIn(token));
      return variable && this.#holdingPaths.has(variable);
    });
    if (!readsPath) return expression;
    return rewriteTokens(expression, ({ text }) => (text === String.raw`"\\"` ? '"/"' : undefined));
  }

  /** Call once every path is known. */
  finish(): void {
    for (const variable of Object.values(this.#variables.variables)) {
      variable.expression &&= this.followSeparators(variable.expression);
    }
  }

  /** Whether a task fills any variable that the expression rests on. */
  changes(expression: string, seen = new Set<Variable>()): boolean {
    return tokenize(expression).some((token) => {
      const variable = token.kind === 'variable' && this.#variables.declarationOf(nameIn(token));
      if (!variable || seen.has(variable)) return false;
      return this.#variables.changes(variable) || this.changes(variable.expression ?? '', seen.add(variable));
    });
  }

  /** `isUnfinished` says that the rest of the last name follows. */
  #local(text: string, use: PathUse, isUnfinished: boolean): string {
    if (!isAuthorsFullPath(text)) return text.replaceAll('\\', '/');
    const cut = text.search(/[\\/][^\\/]*$/);
    const last = text.slice(cut + 1);
    const whole = (): string =>
      /\.\w{1,5}$/.test(last) ? this.#paths.file(text, use) : this.#paths.folder(text, use);
    const local =
      isUnfinished || last === '' ? `${this.#paths.folder(text.slice(0, cut), use)}/${last}` : whole();
    return local.replaceAll(sep, '/');
  }
}
