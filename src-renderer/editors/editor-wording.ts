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
    .replace(/(\w+) \(--[a-z-]+\)/g, (whole, key: string) =>
      LABELS.has(key) ? `“${LABELS.get(key)}”` : whole,
    )
    .replace(/ \("\w+"(?: and "\w+")? in the file\)/g, '');
}
