import { LIMITS } from '../../../src-shared/limits.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { formatCount, quotedList } from '../../../src-shared/wording.ts';

export function checkColumnCount(count: number): void {
  if (count <= LIMITS.columns) return;
  throw new UserError(
    `There are ${formatCount(count)} columns; the limit is ${formatCount(LIMITS.columns)} columns.`,
  );
}

/**
 * Names for `count` columns: trimmed, `Column3` for a blank third, and `qty_2` for a repeat in any letter case.
 * A made-up name never takes one that the header has.
 */
export function nameColumns(header: readonly string[], count: number): { names: string[]; notes: string[] } {
  checkColumnCount(count);
  const given = Array.from(
    { length: count },
    (_, index) => header.at(index)?.replaceAll('\0', '').trim() ?? '',
  );
  const reserved = new Set(given.map((name) => name.toLowerCase()));
  const seen = new Set<string>();
  const blanks: string[] = [];
  const repeats: string[] = [];
  const names = given.map((name, index) => {
    if (name !== '' && !seen.has(name.toLowerCase())) {
      seen.add(name.toLowerCase());
      return name;
    }
    const stem = name || `Column${index + 1}`;
    let made = stem;
    for (let number = 2; reserved.has(made.toLowerCase()); number++) made = `${stem}_${number}`;
    reserved.add(made.toLowerCase());
    (name === '' ? blanks : repeats).push(made);
    return made;
  });
  const notes = [];
  if (blanks.length > 0 && header.length > 0)
    notes.push(`Columns with no name are called ${quotedList(blanks)}.`);
  if (repeats.length > 0) notes.push(`Columns whose name repeats are called ${quotedList(repeats)}.`);
  return { names, notes };
}
