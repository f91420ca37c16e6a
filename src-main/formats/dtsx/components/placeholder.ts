import { quotedList } from '../../../../src-shared/wording.ts';
import { columnAttribute, columnType } from '../data-types.ts';
import { UniqueNames } from '../notes.ts';
import { type Input, outputColumns, type PipelineNode } from '../pipeline-node.ts';
import { columnNamed, EMPTY_ROW, withColumn } from '../row.ts';
import { property } from '../settings.ts';
import { attribute, type XmlElement } from '../xml.ts';

/** Keeps the paths and the columns of what cannot run, so that everything after it can still be edited. */
export function importPlaceholder(node: PipelineNode, reason: string): void {
  const outputNames = new UniqueNames();
  const inputs = node.inputs.flatMap(({ from }) => from ?? []);
  const outputs = [...node.outputs, ...(node.errorOutput ? [node.errorOutput] : [])].map((output) => {
    const name = outputNames.claim(attribute(output, 'name'));
    const passesInput = !/^0?$/.test(attribute(output, 'synchronousInputId')) || undefined;
    const own = outputColumns(output);
    const { row, names } = node.extend(passesInput ? node.input.row : EMPTY_ROW, own);
    node.give(output, row, { component: node.name, output: name });
    return {
      name,
      passesInput,
      columns: own.map((column, index) => ({ name: names[index], type: columnType(column) })),
    };
  });
  node.site.notes.add(node.site.place, reason, 'placeholders');
  node.add({ type: 'unsupported', from: inputs.length > 1 ? inputs : inputs.at(0), reason, outputs });
}

/** Puts a placeholder that gives `columns` before an input. */
function suppliedBy(node: PipelineNode, input: Input, columns: readonly XmlElement[], reason: string): Input {
  const { row, names } = node.extend(input.row, columns);
  const typed = columns.map((column, index) => ({ name: names[index], type: columnType(column) }));
  const outputs = [{ name: 'Output', passesInput: true, columns: typed }];
  const from = node.addHelper('input', { type: 'unsupported', from: input.from, reason, outputs });
  node.site.notes.add({ ...node.site.place, component: from }, reason, 'placeholders');
  return { ...input, from, row };
}

/** A package that was saved half-edited names columns that no longer arrive. As the designer does, this goes by name. */
function withLostColumns(node: PipelineNode, input: Input): Input {
  let { row } = input;
  const lost: XmlElement[] = [];
  for (const column of input.columns.filter((each) => !input.row.columns.has(attribute(each, 'lineageId')))) {
    const name = columnAttribute(column, 'name');
    const namesake = columnNamed(input.row, name);
    if (namesake) row = withColumn(row, column, namesake.name);
    else if (name !== '') lost.push(column);
  }
  if (row !== input.row)
    node.note('Some of its input columns had lost their lineage, and are matched by name.');
  if (lost.length === 0) return { ...input, row };
  const names = quotedList(lost.map((each) => columnAttribute(each, 'name')));
  return suppliedBy(
    node,
    { ...input, row },
    lost,
    `It stands for ${names}, which the package uses here but does not supply.`,
  );
}

/** SSIS numbers columns anew as it loads a package, so what a number in `ErrorColumn` means is not in the file. */
function withErrorColumnNumber(node: PipelineNode, input: Input): Input {
  const owners = [...node.outputs, ...node.outputs.flatMap(outputColumns), ...input.columns];
  const testsNumber = owners.some((each) =>
    /ErrorColumn\]?\s*[=!]=\s*\d|\d\s*[=!]=\s*\[?ErrorColumn/.test(property(each, 'FriendlyExpression')),
  );
  const column = testsNumber ? columnNamed(input.row, 'ErrorColumn') : undefined;
  if (!column) return input;
  return suppliedBy(
    node,
    input,
    [column.element],
    "It stands for the number in SSIS's ErrorColumn. Compare Sluice's ErrorColumn with a column's name instead.",
  );
}

/** Makes sure that every column which a component uses is there, if only from a placeholder. */
export function mendInputs(node: PipelineNode): void {
  node.inputs.forEach((input, index) => {
    node.inputs[index] = withErrorColumnNumber(node, withLostColumns(node, input));
  });
}
