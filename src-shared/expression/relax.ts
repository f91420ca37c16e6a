import { familyOf } from '../data/types.ts';
import { checkExpression } from './checker.ts';
import { lower, trim, trimEnd, trimStart, upper } from './functions/text-operations.ts';
import { quoteText } from './literals.ts';
import { childrenOf, textLiteralOf, ungrouped, type Syntax } from './syntax.ts';
import { nodesOf, type Scope } from './typed.ts';

const TIDIERS = { UPPER: upper, LOWER: lower, TRIM: trim, LTRIM: trimStart, RTRIM: trimEnd };

type Tidier = keyof typeof TIDIERS;

/** What makes each test blind to case and outer spaces, innermost first, without losing it a match. */
const RELAXERS: ReadonlyMap<string, readonly Tidier[]> = new Map([
  ['==', ['TRIM', 'UPPER']],
  ['!=', ['TRIM', 'UPPER']],
  ['IN', ['TRIM', 'UPPER']],
  ['NULLSAFEEQUALS', ['TRIM', 'UPPER']],
  ['EQUALSIGNORECASE', ['TRIM']],
  ['STARTSWITH', ['LTRIM', 'UPPER']],
  ['ENDSWITH', ['RTRIM', 'UPPER']],
  ['CONTAINS', ['UPPER']],
]);

function isTrim(name: Tidier): boolean {
  return name.endsWith('TRIM');
}

function testNameOf(node: Syntax): string {
  if (node.kind === 'call') return node.name.toUpperCase();
  return node.kind === 'chain' ? node.links[0].operator : '';
}

/** The tidying calls around a value, innermost first, and the value. */
function peel(node: Syntax): { core: Syntax; wrappers: Tidier[] } {
  const inner = ungrouped(node);
  if (inner.kind !== 'call' || !Object.hasOwn(TIDIERS, testNameOf(inner)))
    return { core: inner, wrappers: [] };
  const { core, wrappers } = peel(inner.operands[0]);
  return { core, wrappers: [...wrappers, testNameOf(inner) as Tidier] };
}

/**
 * The same condition with its text equality, list and starts, ends and contains tests blind to letter case
 * and outer spaces: `Ticker == "amd"` becomes `UPPER(TRIM(Ticker)) == "AMD"`. Undefined when that changes nothing.
 */
export function relaxTextComparisons(text: string, scope: Scope): string | undefined {
  const { expression } = checkExpression(text, scope);
  if (!expression) return undefined;
  const written = nodesOf(expression.root).filter(
    (node) => !node.isImplicit && familyOf(node.type) === 'text',
  );
  const texts = new Set(written.map((node) => node.source));

  const relaxOperand = (node: Syntax, wanted: readonly Tidier[]): string => {
    const literal = textLiteralOf(node);
    if (literal !== undefined) {
      const tidied = wanted.reduce((value, name) => TIDIERS[name](value), literal);
      return tidied === literal ? rewrite(node) : quoteText(tidied);
    }
    const { core, wrappers } = peel(node);
    const [trims, cases] = [wrappers.filter(isTrim), wrappers.filter((name) => !isTrim(name))];
    const isMet = (name: Tidier): boolean =>
      isTrim(name) ? trims.includes(name) || trims.includes('TRIM') : cases.at(-1) === name;
    if (wanted.every(isMet)) return rewrite(node);
    const allTrims = new Set([...trims, ...wanted.filter(isTrim)]);
    const names = [
      ...(allTrims.has('TRIM') ? ['TRIM'] : allTrims),
      ...wanted.filter((name) => !isTrim(name)),
    ];
    return names.reduce((inner, name) => `${name}(${inner})`, rewrite(core));
  };

  const rewrite = (node: Syntax): string => {
    const children = childrenOf(node);
    const compared = node.kind === 'chain' ? children.slice(0, 2) : children;
    let wanted = compared.every((child) => texts.has(child)) ? RELAXERS.get(testNameOf(node)) : undefined;
    if (compared.some((child) => peel(child).wrappers.includes('LOWER'))) {
      wanted = wanted?.map((name) => (name === 'UPPER' ? 'LOWER' : name));
    }
    let result = '';
    let from = node.start;
    children.forEach((child, index) => {
      result += text.slice(from, child.start);
      result += wanted && index < compared.length ? relaxOperand(child, wanted) : rewrite(child);
      from = child.end;
    });
    return result + text.slice(from, node.end);
  };

  const { source } = expression.root;
  const relaxed = text.slice(0, source.start) + rewrite(source) + text.slice(source.end);
  return relaxed !== text && checkExpression(relaxed, scope).expression ? relaxed : undefined;
}
