/** What the editors call the settings that the engine's messages name. */
const LABELS = new Map([
  ['columnNames', 'Column names'],
  ['dateFormat', 'Date format'],
  ['decimalSeparator', 'Decimal separator'],
  ['delimiter', 'Delimiter'],
  ['encoding', 'Encoding'],
  ['header', 'Header row'],
  ['keys', 'Key'],
  ['nullValues', 'NULL values'],
  ['onError', 'On an error'],
  ['onNoMatch', 'With no match'],
  ['onNull', 'NULL condition'],
  ['onTruncation', 'On a truncation'],
  ['padShortRows', 'Fill short rows with blanks'],
  ['quote', 'Quote'],
  ['sheet', 'Sheet'],
  ['skipRows', 'Rows to skip'],
  ['types', 'Columns'],
  ['widths', 'Column widths'],
  ['writeMode', 'Write mode'],
]);

/** A message for the flow file and the command line, with settings named as they are on the screen. */
export function inEditorWords(message: string): string {
  return message
    .replace(/^There is no column ""\..*/s, 'Choose a column.')
    .replace(/(\w+) \(--[a-z-]+\)/g, (whole, key: string) =>
      LABELS.has(key) ? `“${LABELS.get(key)}”` : whole,
    )
    .replace(/^Its (left|right) is/, 'Its $1 input is')
    .replace(/, or --errors NAME(?=\))/g, '')
    .replace(/(?<=\(|set |say in )on[A-Z]\w+/g, (key) => (LABELS.has(key) ? `“${LABELS.get(key)}”` : key))
    .replace(/ \("\w+"(?: and "\w+")? in the file\)/g, '');
}

/** Why a column is text, unless it never looked like anything else: a city needs no mending. */
export function noteOnText(whyText?: string): string | undefined {
  const isPlain = whyText === undefined || whyText.includes('which is not a number, a date or a Boolean');
  return isPlain ? undefined : inEditorWords(whyText);
}
