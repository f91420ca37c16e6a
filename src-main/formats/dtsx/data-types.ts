import {
  formatType,
  makeType,
  TYPE_KINDS,
  type TypeKind,
  type TypeParameter,
} from '../../../src-shared/data/types.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { setting } from './settings.ts';
import { attribute, type XmlElement } from './xml.ts';

/** OLE DB's type codes, which flat-file columns and package variables share for the most part. */
const KINDS_BY_CODE: Readonly<Partial<Record<string, TypeKind>>> = {
  2: 'DT_I2', 3: 'DT_I4', 4: 'DT_R4', 5: 'DT_R8', 6: 'DT_CY', 7: 'DT_DATE', 8: 'DT_WSTR', 11: 'DT_BOOL',
  14: 'DT_DECIMAL', 16: 'DT_I1', 17: 'DT_UI1', 18: 'DT_UI2', 19: 'DT_UI4', 20: 'DT_I8', 21: 'DT_UI8',
}; // prettier-ignore

/** .NET's type codes, which `Project.params` uses. */
const KINDS_BY_PROJECT_CODE: Readonly<Partial<Record<string, TypeKind>>> = {
  3: 'DT_BOOL', 5: 'DT_I1', 6: 'DT_UI1', 7: 'DT_I2', 8: 'DT_UI2', 9: 'DT_I4', 10: 'DT_UI4', 11: 'DT_I8',
  12: 'DT_UI8', 13: 'DT_R4', 14: 'DT_R8', 15: 'DT_DECIMAL', 16: 'DT_DATE', 18: 'DT_WSTR',
}; // prettier-ignore

/** Undefined for an Object, which holds what no flow variable can. */
export function variableKind(code: string, isProject: boolean): TypeKind | undefined {
  return (isProject ? KINDS_BY_PROJECT_CODE : KINDS_BY_CODE)[Number(code)];
}

export function projectSetting(parameter: XmlElement, name: string): string {
  return setting(parameter.children.at(0), name);
}

/** An input column only has a copy of its source's attributes: `cachedName` for `name`. */
export function columnAttribute(column: XmlElement, name: string): string {
  return attribute(column, name) || attribute(column, `cached${name[0].toUpperCase()}${name.slice(1)}`);
}

/** The type of a data-flow column, as a flow spells it. */
export function columnType(column: XmlElement): string {
  const kind = `DT_${columnAttribute(column, 'dataType').replace(/^DT_/i, '').toUpperCase()}`;
  const parameters: readonly TypeParameter[] = TYPE_KINDS[kind as TypeKind]?.parameters ?? [];
  try {
    return formatType(
      makeType(
        kind,
        parameters.map((name) => Number(columnAttribute(column, name))),
      ),
    );
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const scale = columnAttribute(column, 'scale');
    // A length or a code page that no cast allows: the unlimited type holds the same values.
    if (kind === 'DT_NUMERIC')
      return `DT_NUMERIC,38,${/^\d\d?$/.test(scale) ? Math.min(Number(scale), 38) : 0}`;
    return kind === 'DT_BYTES' ? kind : 'DT_WSTR';
  }
}
