import { BOOLEAN } from '../data/types.ts';
import { LIMITS } from '../limits.ts';
import { formatCount } from '../wording.ts';
import { collecting, Problem, replacement, spanOf, type Diagnostic, type Span } from './diagnostic.ts';
import { isLeastInteger, readNumber, readText } from './literals.ts';
import { isAtCast, parseColumn, parseTypeInBrackets, parseVariable, readName } from './parse-names.ts';
import {
  FOREIGN_OPERATORS,
  parseMisquoted,
  parseNot,
  refuseKeyword,
  skipSqlPredicate,
} from './sql-habits.ts';
import { childrenOf, levelOf } from './syntax.ts';
import type { BinaryOperator, Branch, Link, Syntax } from './syntax.ts';
import { TokenStream } from './token-stream.ts';

/** Operators nest without brackets too, as in `!!!a`. This bounds every recursion over a tree. */
const DEEPEST_TREE = 4 * LIMITS.expressionDepth;

const EQUALITY_LEVEL = levelOf('==');
const SUM_LEVEL = levelOf('+');

function tooDeep(span: Span): Problem {
  const message = `An expression may nest at most ${LIMITS.expressionDepth} levels of brackets and ${DEEPEST_TREE} of operators. Move a part into a Derived Column.`;
  return new Problem(span, message);
}

class Parser {
  private readonly stream: TokenStream;
  private brackets = 0;
  private depth = 0;

  constructor(stream: TokenStream) {
    this.stream = stream;
  }

  whole(): Syntax {
    const tree = this.expression();
    const extra = this.stream.peek();
    if (extra.text === ')')
      throw new Problem(extra, 'This bracket closes nothing.', replacement(extra, '', 'Remove it'));
    if (extra.text !== '') throw this.stream.expected('an operator');
    return tree;
  }

  private nested(parse: () => Syntax): Syntax {
    if (++this.depth > DEEPEST_TREE) throw tooDeep(this.stream.peek());
    const node = parse();
    this.depth--;
    return node;
  }

  private expression(): Syntax {
    const branches: Branch<Syntax>[] = [];
    let last = this.binary(0);
    while (this.stream.take('?')) {
      branches.push({ condition: last, result: this.nested(() => this.expression()) });
      if (!this.stream.take(':')) throw this.stream.expected(': and the value for a false condition');
      last = this.binary(0);
    }
    if (branches.length === 0) return last;
    return { kind: 'conditional', branches, otherwise: last, ...spanOf(branches[0].condition, last) };
  }

  private operatorAhead(): string {
    const { text } = this.stream.peek();
    return FOREIGN_OPERATORS.get(text.toUpperCase()) ?? text;
  }

  /** Parses operators of level `least` and tighter. */
  private binary(least: number): Syntax {
    let left = this.unary();
    for (;;) {
      if (least <= EQUALITY_LEVEL && levelOf(this.operatorAhead()) <= EQUALITY_LEVEL) {
        left = skipSqlPredicate(this.stream, left, () => this.nested(() => this.binary(SUM_LEVEL)));
      }
      const level = levelOf(this.operatorAhead());
      if (level < least) return left;
      const links: Link[] = [];
      while (levelOf(this.operatorAhead()) === level) {
        links.push({ operator: this.operator(), operand: this.nested(() => this.binary(level + 1)) });
      }
      left = { kind: 'chain', first: left, links, ...this.stream.spanFrom(left) };
    }
  }

  private operator(): BinaryOperator {
    const { stream } = this;
    const operator = this.operatorAhead() as BinaryOperator;
    const token = stream.next();
    if (token.text !== operator)
      stream.note(token, `Write ${operator} for ${token.text}.`, replacement(token, operator));
    if ((operator === '<' || operator === '>') && stream.take('=')) {
      const span = stream.spanFrom(token);
      stream.note(span, `No space may split ${operator}=.`, replacement(span, `${operator}=`));
    }
    return operator;
  }

  private unary(): Syntax {
    const { stream } = this;
    const token = stream.peek();
    if (token.text === '-' && isLeastInteger(stream.peek(1))) {
      stream.next();
      return { kind: 'literal', ...readNumber(stream.next(), -1n), ...stream.spanFrom(token) };
    }
    if (token.text === '-' || token.text === '!' || token.text === '~') {
      stream.next();
      const operand = this.nested(() => this.unary());
      return { kind: 'unary', operator: token.text, operand, ...stream.spanFrom(token) };
    }
    if (token.text === '(' && isAtCast(stream)) {
      const type = parseTypeInBrackets(stream);
      return { kind: 'cast', type, operand: this.nested(() => this.unary()), ...stream.spanFrom(token) };
    }
    if (stream.isAt('NOT') && stream.startsOperand(1)) {
      return parseNot(stream, () => this.nested(() => this.binary(EQUALITY_LEVEL)));
    }
    return this.primary();
  }

  private primary(): Syntax {
    const { stream } = this;
    const token = stream.peek();
    refuseKeyword(stream);
    if (stream.isAt('NULL') && token.kind === 'column' && !stream.isAt('.', 1)) {
      throw new Problem(token, 'A NULL needs a type, as in NULL(DT_I4) or NULL(DT_WSTR,50).');
    }
    switch (token.kind) {
      case 'number':
        return { kind: 'literal', ...readNumber(stream.next()), ...spanOf(token) };
      case 'string':
        if (!token.text.startsWith('"')) return parseMisquoted(stream);
        return { kind: 'literal', ...readText(stream.next()), ...spanOf(token) };
      case 'boolean':
        return { kind: 'literal', type: BOOLEAN, value: /^t/i.test(stream.next().text), ...spanOf(token) };
      case 'variable':
        return parseVariable(stream);
      case 'column':
      case 'type':
        return parseColumn(stream);
      case 'function':
        return this.call();
      default:
        if (token.text === '(')
          return { kind: 'group', operand: this.bracketed(false)[0], ...stream.spanFrom(token) };
        throw stream.expected(
          'a value',
          ...(token.text === '+' ? [replacement(token, '', 'Remove it')] : []),
        );
    }
  }

  private call(): Syntax {
    const token = this.stream.next();
    const name = readName(token);
    if (name.toUpperCase() === 'NULL') {
      return {
        kind: 'literal',
        type: parseTypeInBrackets(this.stream),
        value: null,
        ...this.stream.spanFrom(token),
      };
    }
    const operands = this.bracketed(true);
    return { kind: 'call', name, nameSpan: spanOf(token), operands, ...this.stream.spanFrom(token) };
  }

  private bracketed(isList: boolean): Syntax[] {
    const { stream } = this;
    const opening = stream.next();
    if (++this.brackets > LIMITS.expressionDepth) throw tooDeep(opening);
    const items = isList && stream.isAt(')') ? [] : [this.expression()];
    while (isList && stream.take(',')) items.push(this.expression());
    this.brackets--;
    if (stream.take(')')) return items;
    if (stream.isAt('')) throw stream.expected(')', replacement(stream.peek(), ')', 'Close the bracket'));
    throw stream.expected(isList ? 'an operator, a comma or )' : 'an operator or )');
  }
}

function refuseDeepTree(tree: Syntax): void {
  let level: readonly Syntax[] = [tree];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > DEEPEST_TREE) throw tooDeep(level[0]);
    level = level.flatMap(childrenOf);
  }
}

/** Gives a tree, or else at least one diagnostic. */
export function parseExpression(text: string): { tree?: Syntax; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const tree = collecting(diagnostics, () => {
    const most = LIMITS.expressionCharacters;
    if (text.length > most) {
      const message = `An expression may have at most ${formatCount(most)} characters; this one has ${formatCount(text.length)}.`;
      throw new Problem({ start: most, end: text.length }, message);
    }
    const parsed = new Parser(new TokenStream(text, diagnostics)).whole();
    refuseDeepTree(parsed);
    return parsed;
  });
  return { tree: diagnostics.length === 0 ? tree : undefined, diagnostics };
}
