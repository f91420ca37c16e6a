/** Printable ASCII as the Unicode root collation orders it; a capital ranks with its small letter. */
const ASCII_ORDER = ' _-,;:!?.\'"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz';

/** Text made of characters below this is already composed. */
const FIRST_COMBINING_MARK = 0x300;
const UNSETTLED = 1;

let baseLetters: Uint16Array | undefined;

/** The code unit that starts a character's decomposition, or UNSETTLED where its neighbours could change that. */
function baseLetterOf(unit: number): number {
  if (unit < 0xc0) return unit;
  baseLetters ??= new Uint16Array(0x10000);
  if (baseLetters[unit] === 0) {
    const base = String.fromCharCode(unit).normalize('NFD')[0];
    baseLetters[unit] = /[\p{M}\p{Cs}]/u.test(base) ? UNSETTLED : base.charCodeAt(0);
  }
  return baseLetters[unit];
}

/** The one spelling that all canonically equivalent texts share. */
export function composed(text: string): string {
  for (let index = 0; index < text.length; index++) {
    if (text.charCodeAt(index) >= FIRST_COMBINING_MARK) return text.normalize();
  }
  return text;
}

/** Equality that respects case and spaces, and takes canonically equivalent Unicode as equal. */
export function isSameText(a: string, b: string): boolean {
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index++) {
    if (a.charCodeAt(index) === b.charCodeAt(index)) continue;
    const baseA = baseLetterOf(a.charCodeAt(index));
    const baseB = baseLetterOf(b.charCodeAt(index));
    if (baseA !== baseB && baseA !== UNSETTLED && baseB !== UNSETTLED) return false;
    return composed(a) === composed(b);
  }
  return a.length === b.length;
}

/** Whether no other text is equivalent. Of ASCII, only `K`, `;` and the backtick have a second code point. */
export function hasOneSpelling(text: string): boolean {
  return !/[K;`\x80-\uffff]/.test(text);
}

function asciiRanks(): Uint8Array {
  return new Uint8Array(128).map(
    (_, code) => ASCII_ORDER.indexOf(String.fromCharCode(code).toLowerCase()) + 1,
  );
}

/** Undefined when a character other than printable ASCII has a say. */
function compareAscii(a: string, b: string, ranks: Uint8Array): number | undefined {
  const shared = Math.min(a.length, b.length);
  let byCase = 0;
  for (let index = 0; index < shared; index++) {
    const unitA = a.charCodeAt(index);
    const unitB = b.charCodeAt(index);
    if (unitA < 32 || unitA > 126 || unitB < 32 || unitB > 126) return undefined;
    if (ranks[unitA] !== ranks[unitB]) return ranks[unitA] - ranks[unitB];
    byCase ||= unitB - unitA;
  }
  if (a.length === b.length) return byCase;
  const next = (a.length > shared ? a : b).charCodeAt(shared);
  return next < 32 || next > 126 ? undefined : a.length - b.length;
}

/** Linguistic order, English with no `locale`. It gives 0 exactly when `isSameText` holds. */
export function textComparer(locale = 'en'): (a: string, b: string) => number {
  const ranks = /^en(?:-[a-z]{2})?$/i.test(locale) ? asciiRanks() : undefined;
  let collator: Intl.Collator | undefined;
  return (a, b) => {
    const quick = ranks && compareAscii(a, b, ranks);
    if (quick !== undefined) return quick;
    const order = (collator ??= new Intl.Collator([locale, 'en'])).compare(a, b);
    if (order !== 0 || isSameText(a, b)) return order;
    return composed(a) < composed(b) ? -1 : 1;
  };
}
