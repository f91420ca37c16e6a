import { composed } from '../data/text-order.ts';
import { BOOLEAN } from '../data/types.ts';
import type { Value } from '../data/values.ts';
import { applied, type Operation, type Site, type Typed, type TypedOf } from './typed.ts';

/** Built one item a step, so that a list of any length is a single operand. */
interface ItemList {
  readonly item: Value;
  readonly rest: ItemList | null;
}

const PREPEND: Operation = {
  run: (rest: ItemList | null, item: Value) => ({ item, rest }) as unknown as Value,
  takesNull: true,
};

/** Fewer comparisons than this are quicker than a look-up. */
const SHORTEST_MERGED_RUN = 8;

/** As `value == a || value == b || …`. */
function membership(values: readonly Value[], isText: boolean): (value: Value) => boolean | null {
  const items = new Set(values.map((item) => (isText && item !== null ? composed(item as string) : item)));
  const otherwise = items.has(null) ? null : false;
  if (isText) return (value) => items.has(composed(value as string)) || otherwise;
  return (value) => items.has(value) || otherwise;
}

function itemsOf(list: ItemList): Value[] {
  const items: Value[] = [];
  for (let link: ItemList | null = list; link; link = link.rest) items.push(link.item);
  return items;
}

/** Whether the first of `keys`, which come from `comparable`, equals one of the others. */
export function checkMembership(site: Site, [value, ...items]: readonly Typed[], isText: boolean): Typed {
  const implicit = { type: value.type, source: site.source, isImplicit: true };
  const first: Typed = { ...implicit, kind: 'constant', value: null };
  const steps = items.map((item) => ({ operation: PREPEND, operands: [item] }));
  const operation: Operation = {
    run: (key: Value, list: ItemList) => membership(itemsOf(list), isText)(key),
    specialize: (list: ItemList) => ({ run: membership(itemsOf(list), isText) }),
  };
  return applied(site, BOOLEAN, operation, [value, { ...implicit, kind: 'apply', first, steps }]);
}

interface Equality {
  readonly node: TypedOf<'apply'>;
  readonly index: number;
  readonly constant: Value;
}

/** `Column == constant`, or with `isEqual` false `Column != constant`. */
function asEquality(node: Typed, isEqual: boolean): Equality | undefined {
  if (node.kind !== 'apply' || node.first.kind !== 'column' || node.steps.length !== 1) return undefined;
  const [{ operation, operands }] = node.steps;
  if (operation.whenEqual !== isEqual || operands[0].kind !== 'constant') return undefined;
  const constant = operands[0].value;
  return constant === null ? undefined : { node, index: node.first.index, constant };
}

function merged(run: readonly Equality[], isEqual: boolean): Typed[] {
  if (run.length < SHORTEST_MERGED_RUN) return run.map(({ node }) => node);
  const constants = run.map(({ constant }) => constant);
  const has = membership(constants, typeof constants[0] === 'string');
  const operation = { run: isEqual ? has : (value: Value) => !has(value) };
  return [{ ...run[0].node, steps: [{ operation, operands: [] }] }];
}

/**
 * SSIS has no list test, so packages spell one as `a == 1 || a == 2 || …` or `a != 1 && a != 2 && …`.
 * Each such run among folded operands becomes one look-up.
 */
export function mergeEqualities(operands: readonly Typed[], isEqual: boolean): Typed[] {
  const result: Typed[] = [];
  let run: Equality[] = [];
  for (const operand of operands) {
    const equality = asEquality(operand, isEqual);
    if (run.length > 0 && equality?.index !== run[0].index) {
      result.push(...merged(run, isEqual));
      run = [];
    }
    if (equality) run.push(equality);
    else result.push(operand);
  }
  return result.concat(merged(run, isEqual));
}
