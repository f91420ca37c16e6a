import type { Step, Typed, TypedOf } from './typed.ts';

/** JavaScript for a value and for whether it is NULL, when the value means nothing. So numbers stay unboxed. */
interface Emitted {
  readonly value: string;
  readonly isNull: string;
  /** The index of the one column that the value comes from, or else NO_COLUMN or SEVERAL_COLUMNS. */
  readonly blame: number;
}

export const NO_COLUMN = -1;
const SEVERAL_COLUMNS = -2;

function blameFor(parts: readonly Pick<Emitted, 'blame'>[]): number {
  const blamed = new Set(parts.map((part) => part.blame).filter((blame) => blame !== NO_COLUMN));
  return blamed.size > 1 ? SEVERAL_COLUMNS : ([...blamed].at(0) ?? NO_COLUMN);
}

/**
 * Writes the statements that evaluate a tree for the row at `position`. They hold only this file's own words
 * and numbers: constants and operations go in by slot, and columns by index.
 *
 * A node leaves its result in the register that it is given and lends higher ones to its operands, so the
 * count of variables follows a tree's depth and not its size.
 */
export class Emitter {
  readonly statements: string[] = [];
  readonly slots: unknown[] = [];
  readonly columns = new Set<number>();
  registers = 0;
  private readonly keepTruncated: boolean;

  constructor(keepTruncated: boolean) {
    this.keepTruncated = keepTruncated;
  }

  emit(node: Typed, register: number): Emitted {
    this.registers = Math.max(this.registers, register + 1);
    const target = { value: `v${register}`, isNull: `n${register}`, blame: NO_COLUMN };
    switch (node.kind) {
      case 'constant':
        return { value: this.slot(node.value), isNull: String(node.value === null), blame: NO_COLUMN };
      case 'column':
        return this.column(node.index, target);
      case 'apply': {
        let result = this.emit(node.first, register);
        for (const step of node.steps) result = this.step(step, result, target, register);
        return result;
      }
      case 'logic':
      case 'fallback':
        return this.untilDecided(node, target, register);
      case 'choice':
        return this.choice(node, target, register);
      case 'variable':
      case 'clock':
        throw new Error('Fold a tree with its bindings before emitting it.');
    }
  }

  private slot(value: unknown): string {
    return `k${this.slots.push(value) - 1}`;
  }

  private column(index: number, { value, isNull }: Emitted): Emitted {
    this.columns.add(index);
    this.statements.push(
      `${value} = c${index}[position]; ${isNull} = ${value} === null || ${value} !== ${value};`,
      `if (${isNull} && m${index} !== undefined && m${index}.has(position)) {`,
      `faults.misfit(m${index}, position, ${index}); break row; }`,
    );
    return { value, isNull, blame: index };
  }

  private step({ operation, operands }: Step, first: Emitted, target: Emitted, register: number): Emitted {
    const inputs = [first];
    for (const operand of operands) inputs.push(this.emit(operand, register + inputs.length));
    const { value, isNull } = target;
    const blame = blameFor(inputs);
    const anyNull = inputs.map((input) => input.isNull).join(' || ');
    if (operation.operator) {
      const test = `${first.value} ${operation.operator} ${inputs[1].value}`;
      this.statements.push(`${isNull} = ${anyNull}; ${value} = ${test};`);
      return { value, isNull, blame };
    }
    const values = inputs.map((input) =>
      operation.takesNull ? `${input.isNull} ? null : ${input.value}` : input.value,
    );
    let call = `${value} = ${this.slot(operation.run)}(${values.join(', ')});`;
    if (operation.mayTruncate && this.keepTruncated) {
      call = `try { ${call} } catch (thrown) { ${value} = faults.keep(thrown, position, blame); }`;
    }
    call = `blame = ${operation.divides ? inputs[1].blame : blame}; ${call} ${isNull} = ${value} === null;`;
    this.statements.push(
      operation.takesNull ? call : `if (${anyNull}) { ${isNull} = true; ${value} = 0; } else { ${call} }`,
    );
    return { value, isNull, blame };
  }

  private untilDecided(
    node: TypedOf<'logic' | 'fallback'>,
    { value, isNull }: Emitted,
    register: number,
  ): Emitted {
    const label = `done${register}`;
    const parts: Emitted[] = [];
    const isLogic = node.kind === 'logic';
    this.statements.push(`${label}: { ${isNull} = ${!isLogic}; ${value} = ${isLogic ? !node.decisive : 0};`);
    for (const operand of node.operands) {
      const part = this.emit(operand, register + 1);
      const decides = isLogic ? `if (${part.value} === ${node.decisive})` : '';
      this.statements.push(
        `if (${part.isNull}) ${isNull} = true;`,
        `else ${decides} { ${value} = ${part.value}; ${isNull} = false; break ${label}; }`,
      );
      parts.push(part);
    }
    this.statements.push('}');
    return { value, isNull, blame: blameFor(parts) };
  }

  private choice(node: TypedOf<'choice'>, { value, isNull }: Emitted, register: number): Emitted {
    const label = `done${register}`;
    const results: Emitted[] = [];
    const finish = (result: Typed): void => {
      const part = this.emit(result, register + 1);
      this.statements.push(`${value} = ${part.value}; ${isNull} = ${part.isNull}; break ${label}; }`);
      results.push(part);
    };
    this.statements.push(`${label}: { ${isNull} = true; ${value} = 0;`);
    for (const { condition, result } of node.branches) {
      const test = this.emit(condition, register + 1);
      this.statements.push(`if (${test.isNull}) break ${label};`, `if (${test.value}) {`);
      finish(result);
    }
    finish(node.otherwise);
    return { value, isNull, blame: blameFor(results) };
  }
}
