import { familyOf, isNumeric, parseType, TEXT, type DataType } from '../../../src-shared/data/types.ts';
import type { CellSettings } from '../../../src-shared/flow/connections.ts';
import { didYouMean, indexOfName } from '../../../src-shared/names.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted, quotedList } from '../../../src-shared/wording.ts';
import { ALL, isSurelyText, NO_EVIDENCE, NUMBERS, witness, type Evidence } from './evidence.ts';
import { plainNumber } from './number-cells.ts';
import { quickScan } from './quick-scan.ts';
import { explainDoubt, readingOf } from './reading.ts';
import { setting, type CellRules } from './rules.ts';
import type { QuickScan, TextCells } from './text-cells.ts';

/** A column as its cells showed it. Plain data. */
export interface SurveyedColumn {
  readonly name: string;
  readonly type: DataType;
  readonly whyText?: string;
  readonly hasUnclearNumbers?: boolean;
  /** No cell held a value, so the column is text only for want of evidence. */
  readonly isBlank?: boolean;
  /** The type comes from the settings. */
  readonly isDeclared: boolean;
  readonly evidence: Evidence;
}

/** Gathers the evidence of one column, a block of cells at a time. */
export interface ColumnSurvey {
  /** Whether more cells could change the result. */
  isOpen(): boolean;
  /** Whether a declared column has cells that read two ways, which it would refuse unless later ones settle it. */
  isInDoubt(): boolean;
  /** `placeOf` words where a cell is: "line 7". */
  add(cells: TextCells, placeOf: (position: number) => string): void;
  /** With a sentence for the user where the column is read in a way that they might not expect. */
  finish(): { column: SurveyedColumn; doubt?: string };
}

/** Each column's type from `types`, or text where inference is off; undefined where it is to be inferred. */
export function declaredTypes(names: readonly string[], settings: CellSettings): (DataType | undefined)[] {
  const types = names.map((): DataType | undefined => (settings.inferTypes === false ? TEXT : undefined));
  for (const [name, spelling] of Object.entries(settings.types ?? {})) {
    const index = indexOfName(names, name);
    if (index < 0) {
      throw new UserError(
        `There is no column ${quoted(name)}, which ${setting('types', 'type')} names.` +
          (didYouMean(names, name) || ` The columns are ${quotedList(names)}.`),
      );
    }
    types[index] = parseType(spelling);
  }
  return types;
}

/** Whether cells can still change how a column is read. */
export function isOpen(evidence: Evidence, declared: DataType | undefined): boolean {
  return declared ? isNumeric(declared) || familyOf(declared) === 'temporal' : !isSurelyText(evidence);
}

/** Visits the cells that bear on the evidence, in order, until `visit` returns false. */
export function eachWitness(
  cells: TextCells,
  scan: QuickScan | undefined,
  visit: (position: number) => boolean,
): void {
  if (scan) scan.witnesses.every(visit);
  else for (let position = 0; position < cells.size && visit(position); position++);
}

function whyNotTyped(text: string, before: Evidence): string {
  const plain = plainNumber(text, '.') ?? plainNumber(text, ',');
  if (plain !== undefined && /^(?:\+|-?0\d)/.test(plain))
    return 'whose leading sign or zero a number would lose';
  if (plain !== undefined && before === NO_EVIDENCE) return 'which has more digits than a number keeps';
  if (before === NO_EVIDENCE) return 'which is not a number, a date or a Boolean';
  const kind = before & ALL.boolean ? 'Booleans' : before & NUMBERS ? 'numbers' : 'dates';
  return `which does not fit the ${kind} above it`;
}

const WAY_OUT =
  `Mend the value, list it in ${setting('nullValues', 'null-value')}, ` +
  `or give the column a type in ${setting('types', 'type')}.`;

export function surveyColumn(name: string, declared: DataType | undefined, rules: CellRules): ColumnSurvey {
  const addCell = witness(rules, declared);
  let evidence = NO_EVIDENCE;
  /** The cell that last changed whether the column is text, or why. */
  let turningPoint = { place: '', text: '', before: NO_EVIDENCE };
  const stateOf = (given: Evidence): string => {
    const { type, doubt } = readingOf(given, rules, declared);
    return doubt ?? (isSurelyText(given) ? 'text' : type.kind);
  };
  return {
    isOpen: () => isOpen(evidence, declared),
    isInDoubt: () => declared !== undefined && readingOf(evidence, rules, declared).doubt !== undefined,
    add(cells, placeOf) {
      const visit = (position: number): boolean => {
        const before = evidence;
        evidence = addCell(before, cells.at(position));
        if (evidence !== before && stateOf(evidence) !== stateOf(before)) {
          turningPoint = { place: placeOf(position), text: cells.at(position).trim(), before };
        }
        return isOpen(evidence, declared);
      };
      // The first few cells show which shortcut suits the rest. Seeing them twice changes nothing.
      if (evidence === NO_EVIDENCE)
        eachWitness(cells, undefined, (at) => visit(at) && (at < 20 || evidence === NO_EVIDENCE));
      if (!isOpen(evidence, declared)) return;
      eachWitness(cells, quickScan(cells, readingOf(evidence, rules, declared), rules), visit);
    },
    finish() {
      const { type, doubt } = readingOf(evidence, rules, declared);
      const column = { name, type, evidence, isDeclared: declared !== undefined };
      if (declared || type.kind !== 'DT_WSTR') return { column };
      const lead = `Column ${quoted(name)} is text because`;
      if (doubt === 'blank') {
        const whyText = `${lead} it holds no values. Give it a type in ${setting('types', 'type')}.`;
        return { column: { ...column, isBlank: true, whyText } };
      }
      const { place, text, before } = turningPoint;
      const why = isSurelyText(evidence) ? whyNotTyped(text, before) : 'which looks like a code';
      const whyText = doubt
        ? `${lead} ${quoted(text)} on ${place} ${explainDoubt(doubt)}`
        : `${lead} ${place} holds ${quoted(text)}, ${why}. ${WAY_OUT}`;
      const unclear = doubt === 'separator' && { hasUnclearNumbers: true };
      return { column: { ...column, ...unclear, whyText }, doubt: doubt && whyText };
    },
  };
}

/** Sentences on the columns whose numbers or dates are spelled in a local way. */
export function spellingNotes(columns: readonly SurveyedColumn[], rules: CellRules): string[] {
  const habitOf = ({ evidence, isDeclared, type }: SurveyedColumn): string => {
    const { separator, order } = readingOf(evidence, rules, isDeclared ? type : undefined);
    if (order && !(evidence & ALL.sameInEitherOrder)) {
      return `Dates are read with the ${order === 'dayFirst' ? 'day' : 'month'} first`;
    }
    if (!separator || rules.decimalSeparator || evidence & ALL.sameWithEitherSeparator) return '';
    if (separator === '.')
      return evidence & ALL.withoutComma ? '' : 'Commas are read as thousands separators';
    return 'Numbers are read with a decimal comma, and points as thousands separators,';
  };
  return Array.from(Map.groupBy(columns, habitOf))
    .filter(([habit]) => habit !== '')
    .map(([habit, group]) => `${habit} in ${quotedList(group.map(({ name }) => name))}.`);
}
