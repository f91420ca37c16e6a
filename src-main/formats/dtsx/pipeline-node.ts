import type { Component } from '../../../src-shared/flow/components/registry.ts';
import type { OutputReference } from '../../../src-shared/flow/fields.ts';
import { ERROR_COLUMNS } from '../../../src-shared/flow/plan.ts';
import { unusedName } from '../../../src-shared/names.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { columnAttribute } from './data-types.ts';
import { findManager } from './find-manager.ts';
import { note, type Site, type Unnamed } from './importing.ts';
import type { Manager } from './managers.ts';
import type { UniqueNames } from './notes.ts';
import { bindColumns, columnOf, EMPTY_ROW, freeName, type Row, withColumn } from './row.ts';
import { idOf, isOn, property, take } from './settings.ts';
import { attribute, select, type XmlElement } from './xml.ts';

/** An output in the flow, and what it carries. */
export interface Stream {
  readonly from?: OutputReference;
  readonly row: Row;
}

export interface Input extends Stream {
  readonly element: XmlElement;
  readonly columns: readonly XmlElement[];
}

export interface Pipeline {
  readonly names: UniqueNames;
  /** The data flow's property expressions that no component has taken yet. */
  readonly expressions: Map<string, string>;
  /** The ids of the outputs that have a path. */
  readonly connected: ReadonlySet<string>;
  streamInto(input: XmlElement): Stream | undefined;
}

export function outputColumns(output: XmlElement | undefined): XmlElement[] {
  return select(output, 'outputColumns', 'outputColumn');
}

/** The file's or table's side of an input or output, by id. */
export function externalColumns(port: XmlElement | undefined): Map<string, XmlElement> {
  return new Map(
    select(port, 'externalMetadataColumns', 'externalMetadataColumn').map((each) => [idOf(each), each]),
  );
}

/** One component of a package while it is turned into one or more of the flow's. */
export class PipelineNode {
  readonly element: XmlElement;
  readonly name: string;
  readonly site: Site;
  readonly inputs: Input[];
  /** Without the error output. */
  readonly outputs: readonly XmlElement[];
  readonly errorOutput: XmlElement | undefined;
  readonly components: Component[] = [];
  /** By the id of each output. */
  readonly streams = new Map<string, Stream>();
  readonly #pipeline: Pipeline;

  constructor(element: XmlElement, name: string, pipeline: Pipeline, site: Site) {
    this.element = element;
    this.name = name;
    this.site = { ...site, place: { ...site.place, component: name } };
    this.#pipeline = pipeline;
    this.inputs = select(element, 'inputs', 'input').map((input) => ({
      element: input,
      columns: select(input, 'inputColumns', 'inputColumn'),
      ...(pipeline.streamInto(input) ?? { row: EMPTY_ROW }),
    }));
    const outputs = select(element, 'outputs', 'output');
    this.errorOutput = outputs.find((each) => isOn(attribute(each, 'isErrorOut')));
    this.outputs = outputs.filter((each) => each !== this.errorOutput);
  }

  get input(): Input {
    return this.inputs.at(0) ?? { element: this.element, columns: [], row: EMPTY_ROW };
  }

  property(name: string): string {
    return property(this.element, name);
  }

  /** The expression that computes one of its properties, with the flow's names for variables. */
  computed(name: string): string | undefined {
    const expression = take(this.#pipeline.expressions, `[${attribute(this.element, 'name')}].[${name}]`);
    return expression && this.site.variables.bind(expression, this.site.scope);
  }

  manager(isDatabase: boolean): Manager {
    const keys = select(this.element, 'connections', 'connection').flatMap((each) =>
      ['connectionManagerID', 'connectionManagerRefId'].map((name) => attribute(each, name)),
    );
    return findManager(this.site, keys, isDatabase);
  }

  note(message: string): void {
    note(this.site, message);
  }

  /** The flow's name for one of its input columns. */
  nameOf(inputColumn: XmlElement, { row }: Stream = this.input): string {
    return columnOf(row, attribute(inputColumn, 'lineageId')).name;
  }

  /** The condition or formula of `owner`, over the first input. */
  expression(owner: XmlElement): string {
    const saved = property(owner, 'Expression') || property(owner, 'FriendlyExpression');
    const { variables, scope, pathExpressions } = this.site;
    return pathExpressions.followSeparators(variables.bind(bindColumns(saved, this.input.row), scope));
  }

  /** `row` with new columns, and the names that they got. */
  extend(row: Row, columns: readonly XmlElement[]): { row: Row; names: string[] } {
    const names = columns.map((column) => {
      const wanted = columnAttribute(column, 'name');
      const name = freeName(row, wanted);
      if (name !== wanted.trim())
        this.note(`Its column ${quoted(wanted)} is ${quoted(name)}, as another has that name.`);
      row = withColumn(row, column, name);
      return name;
    });
    return { row, names };
  }

  /** Adds the component that stands for this one. */
  add(settings: Unnamed<Component>): void {
    this.components.push({ name: this.name, ...settings });
  }

  /** Adds a component that the package does not have, and gives its name. */
  addHelper(purpose: string, settings: Unnamed<Component>): string {
    const name = this.#pipeline.names.claim(`${this.name} ${purpose}`);
    this.components.push({ name, ...settings });
    return name;
  }

  isConnected(output: XmlElement | undefined): output is XmlElement {
    return output !== undefined && this.#pipeline.connected.has(idOf(output));
  }

  /** Says what in the flow stands for `output`. */
  give(output: XmlElement | undefined, row: Row, from: OutputReference = this.name): void {
    if (output) this.streams.set(idOf(output), { from, row });
  }

  /** Gives the error output: `row`, and the four columns that Sluice adds. */
  giveErrors(row: Row): Stream {
    const from = { component: this.name, output: 'Error Output' };
    const added = errorColumnNames(row.names);
    let all: Row = { ...row, names: [...row.names, ...added] };
    const own = outputColumns(this.errorOutput);
    ['ErrorCode', 'ErrorColumn'].forEach((name, index) => {
      const flagged = own.find((each) => attribute(each, 'specialFlags') === String(index + 1));
      const column = flagged ?? own.findLast((each) => attribute(each, 'name') === name);
      if (column) all = withColumn(all, column, added[index]);
    });
    if (this.isConnected(this.errorOutput)) {
      this.note(
        'On its error output, ErrorColumn is the name of the column and not its lineage id, and ErrorCode may differ.',
      );
    }
    this.give(this.errorOutput, all, from);
    return { from, row: all };
  }
}

function errorColumnNames(taken: readonly string[]): string[] {
  return ERROR_COLUMNS.map(([name]) => unusedName(taken, name));
}
