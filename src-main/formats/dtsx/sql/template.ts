import { operandsOf, stringIn, stringLiteral, variableIn } from '../expression-text.ts';
import type { VariableTable } from '../variables.ts';
import { Untranslatable } from './tokens.ts';

const DEEPEST_VARIABLE = 20;
const MOST_OPERANDS = 10_000;

/** Computed SQL as plain SQL, with a numbered word in place of each part that only a run knows. */
interface Template {
  sql: string;
  readonly holes: string[];
  /** The variables whose saved text became part of `sql`. */
  readonly fixed: string[];
  operandCount: number;
}

function append(template: Template, expression: string, variables: VariableTable, depth: number): void {
  for (const operand of operandsOf(expression)) {
    const text = stringIn(operand);
    const isQuoted = template.sql.split("'").length % 2 === 0;
    const name = variableIn(operand);
    const variable = variables.declarationOf(name);
    const isKnown =
      variable &&
      !variables.changes(variable) &&
      depth < DEEPEST_VARIABLE &&
      ++template.operandCount < MOST_OPERANDS;
    if (text !== undefined) template.sql += text;
    // A cast makes text of a number or a date, which brings no SQL with it.
    else if (isQuoted || /^\(\s*DT_W?STR\b/i.test(operand))
      template.sql += `_hole${template.holes.push(operand) - 1}_`;
    else if (isKnown && variable.expression !== undefined)
      append(template, variable.expression, variables, depth + 1);
    else if (isKnown && variable.value) {
      template.sql += String(variable.value);
      template.fixed.push(name);
    } else throw new Untranslatable('text that is only known while the package runs');
  }
}

export function templateOf(expression: string, variables: VariableTable): Template {
  const template: Template = { sql: '', holes: [], fixed: [], operandCount: 0 };
  append(template, expression, variables, 0);
  return template;
}

/** The expression that computes a template's translated `sql`. */
export function expressionOf(sql: string, holes: readonly string[]): string {
  const pieces = sql.split(/_hole(\d+)_/).flatMap((piece, index) => {
    if (index % 2 === 1)
      return /[?&|]/.test(holes[Number(piece)]) ? `(${holes[Number(piece)]})` : holes[Number(piece)];
    return piece === '' ? [] : stringLiteral(piece);
  });
  return pieces.join(' + ');
}
