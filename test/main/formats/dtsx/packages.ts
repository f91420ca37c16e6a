import { importPackage } from '../../../../src-main/formats/dtsx/index.ts';
import { scratch } from '../../../support/scratch.ts';

const escaped = (text) => String(text).replace(/[&<>"\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function xml(tag, attributes = {}, ...children) {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${tag}${given.map(([name, value]) => ` ${name}="${escaped(value)}"`).join('')}>${children.flat().join('')}</${tag}>`;
}

const prefixed = (prefix, settings) =>
  Object.fromEntries(Object.entries(settings).map(([name, value]) => [`${prefix}:${name}`, value]));

export const dts = (tag, settings, ...children) => xml(`DTS:${tag}`, prefixed('DTS', settings), ...children);

const computes = (expressions = {}) =>
  Object.entries(expressions).map(([Name, text]) => dts('PropertyExpression', { Name }, escaped(text)));

export function variable(name, value, { type = typeof value === 'number' ? 3 : 8, expression } = {}) {
  const computed = expression && { EvaluateAsExpression: 'True', Expression: expression };
  const settings = { Namespace: 'User', ObjectName: name, ...computed };
  return dts(
    'Variables',
    {},
    dts('Variable', settings, dts('VariableValue', { DataType: type }, escaped(value))),
  );
}

export function manager(name, kind, settings, { expressions, children = [] } = {}) {
  const data = dts('ObjectData', {}, dts('ConnectionManager', settings, children));
  return dts('ConnectionManager', { ObjectName: name, CreationName: kind }, computes(expressions), data);
}

export const database = (name, more = '') =>
  manager(name, 'OLEDB', { ConnectionString: `Data Source=.;Initial Catalog=${name};${more}` });

export function flatFile(name, path, columns, { expressions, widths, ...settings } = {}) {
  const children = columns.map((column, index) => {
    const ColumnDelimiter =
      index === columns.length - 1 ? '_x000D__x000A_' : widths ? '' : (settings.Delimiter ?? '_x002C_');
    return dts('FlatFileColumn', { ObjectName: column, ColumnDelimiter, ColumnWidth: widths?.[index] });
  });
  const usual = {
    LocaleID: 1033,
    ColumnNamesInFirstDataRow: 'True',
    TextQualifier: '_x003C_none_x003E_',
    CodePage: 1252,
  };
  return manager(
    name,
    'FLATFILE',
    { ...usual, ConnectionString: path, ...settings },
    { expressions, children },
  );
}

export const task = (name, type, { expressions, ...settings } = {}, ...children) =>
  dts(
    'Executables',
    {},
    dts(
      'Executable',
      { refId: name, ObjectName: name, ExecutableType: type, ...settings },
      computes(expressions),
      ...children,
    ),
  );

export function sqlTask(name, Connection, sql, { data, children = [], ...settings } = {}) {
  const attributes = prefixed('SQLTask', { Connection, SqlStatementSource: sql, ...data });
  const bindings = children.map(([tag, each]) => xml(`SQLTask:${tag}`, prefixed('SQLTask', each)));
  return task(
    name,
    'Microsoft.ExecuteSQLTask',
    settings,
    dts('ObjectData', {}, xml('SQLTask:SqlTaskData', attributes, bindings)),
  );
}

export const constraint = (From, To, more = {}) =>
  dts('PrecedenceConstraint', { From, To, LogicalAnd: 'True', ...more });

const properties = (values = {}) =>
  xml(
    'properties',
    {},
    Object.entries(values).map(([name, value]) => xml('property', { name }, escaped(value))),
  );

/** The lineage id of `Component.column`, and how a property refers to it. */
const lineage = (column) => `Package\\Load\\${column.replace('.', '.Outputs[Out].Columns[')}]`;
export const id = (column) => `#{${lineage(column)}}`;

/** A column is `name:type:length`, or `[that, attributes, properties]`. */
function typed(column) {
  const [spelling, attributes, values] = [column].flat();
  const [name, dataType = 'wstr', length = 50, scale] = spelling.split(':');
  return {
    name,
    attributes: { name, dataType, length, precision: length, scale, codePage: 1252, ...attributes },
    values,
  };
}

const externals = (owner, columns) =>
  xml(
    'externalMetadataColumns',
    {},
    columns
      .map(typed)
      .map(({ name, attributes }) =>
        xml('externalMetadataColumn', { refId: `${owner}=${name}`, ...attributes }),
      ),
  );

/**
 * An input is `{ from: 'Component.Output', columns, externals }`, each column `['Component.column', attributes,
 * properties]` with `to` for its external column. Outputs are by name; one called Errors is the error output.
 */
export function component(name, kind, { connection, inputs = [], outputs = { Out: {} }, ...values }) {
  const inputXml = inputs.map(({ from, columns = [], externals: table = [], ...attributes }, index) => {
    const used = columns.map((each) => {
      const [column, { to, ...more } = {}, own] = [each].flat();
      const identity = {
        refId: `${name}<${column}`,
        lineageId: lineage(column),
        externalMetadataColumnId: to && `${name}=${to}`,
      };
      return xml('inputColumn', { ...identity, ...more }, properties(own));
    });
    return xml(
      'input',
      { refId: `${name}<${index}`, ...attributes },
      xml('inputColumns', {}, used),
      externals(name, table),
    );
  });
  const outputXml = Object.entries(outputs).map(([output, { columns = [], values: own, ...attributes }]) => {
    const isErrorOut = output === 'Errors';
    const made = [...columns, ...(isErrorOut ? ['ErrorCode:i4', 'ErrorColumn:i4'] : [])]
      .map(typed)
      .map((column) => {
        const identity = {
          lineageId: lineage(`${name}.${column.name}`),
          externalMetadataColumnId: `${name}=${column.name}`,
        };
        return xml('outputColumn', { ...identity, ...column.attributes }, properties(column.values));
      });
    const settings = { refId: `${name}.${output}`, name: output, isErrorOut, ...attributes };
    return xml(
      'output',
      settings,
      properties(own),
      xml('outputColumns', {}, made),
      externals(name, inputs.length > 0 ? [] : columns),
    );
  });
  const connections = xml(
    'connections',
    {},
    connection ? xml('connection', { connectionManagerID: connection }) : [],
  );
  const identity = { refId: name, name, componentClassID: `Microsoft.${kind}` };
  return {
    text: xml(
      'component',
      identity,
      properties(values),
      connections,
      xml('inputs', {}, inputXml),
      xml('outputs', {}, outputXml),
    ),
    paths: inputs.flatMap(({ from }, index) =>
      from
        ? xml('path', { startId: from.includes('.') ? from : `${from}.Out`, endId: `${name}<${index}` })
        : [],
    ),
  };
}

export function dataFlow(components, { name = 'Load', ...settings } = {}) {
  // Document order is not execution order.
  const texts = components.map(({ text }) => text).reverse();
  const pipeline = xml(
    'pipeline',
    {},
    xml('components', {}, texts),
    xml(
      'paths',
      {},
      components.flatMap(({ paths }) => paths),
    ),
  );
  return task(name, 'Microsoft.Pipeline', settings, dts('ObjectData', {}, pipeline));
}

export const fileSource = (name, connection, columns, { errors = [], ...values } = {}) =>
  component(name, 'FlatFileSource', {
    connection,
    outputs: { Out: { columns }, Errors: { columns: errors } },
    ...values,
  });

export const tableSource = (name, table, columns, values = {}) =>
  component(name, 'OLEDBSource', {
    connection: 'Shop',
    AccessMode: 0,
    OpenRowset: table,
    outputs: { Out: { columns }, Errors: {} },
    ...values,
  });

/** `mappings` has the input column for each of the destination's, or null. */
export function destination(name, kind, from, mappings, values) {
  const columns = Object.entries(mappings).flatMap(([to, column]) =>
    column ? [[column, { to: typed(to).name }]] : [],
  );
  return component(name, kind, {
    inputs: [{ from, columns, externals: Object.keys(mappings) }],
    outputs: {},
    ...values,
  });
}

export const toTable = (table, from, mappings, values = {}) =>
  destination(`To ${table}`, 'OLEDBDestination', from, mappings, {
    connection: 'Shop',
    AccessMode: 3,
    OpenRowset: `[dbo].[${table}]`,
    ...values,
  });

/** `cases` has `[condition, attributes]` by output, in the order of evaluation. */
export function split(from, cases) {
  const outputs = Object.entries(cases).map(([output, each], EvaluationOrder) => {
    const [Expression, attributes] = [each].flat();
    return [output, { values: { Expression, EvaluationOrder }, ...attributes }];
  });
  const rest = { Rest: { values: { IsDefaultOut: true } }, Errors: {} };
  return component('Split', 'ConditionalSplit', {
    inputs: [{ from }],
    outputs: { ...rest, ...Object.fromEntries(outputs.reverse()) },
  });
}

export const packageOf = (...parts) =>
  xml(
    'DTS:Executable',
    { 'xmlns:DTS': 'www.microsoft.com/SqlServer/Dts', 'DTS:ObjectName': 'Test', 'DTS:LocaleID': 1033 },
    dts('Property', { Name: 'PackageFormatVersion' }, '8'),
    ...parts,
  );

/** Imports a package of `parts` in a new folder that holds `files`. */
export async function imported(parts, files = {}, options = {}) {
  const folder = scratch({ 'Test.dtsx': packageOf(...parts), ...files });
  const more = typeof options === 'function' ? options(folder) : options;
  return {
    folder,
    ...(await importPackage(folder.path('Test.dtsx'), { flowFolder: folder.folder, ...more })),
  };
}

export const messages = (notes) => notes.map(({ message }) => message).join('\n');
