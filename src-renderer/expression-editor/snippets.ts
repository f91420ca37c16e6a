/** The type under which a snippet is dragged. */
export const SNIPPET_TYPE = 'application/x-sluice-snippet';

/** A CodeMirror snippet that inserts `text` as it is, whatever blanks it seems to hold. */
export function literalSnippet(text: string): string {
  return text.replace(/[{}]/g, '\\$&');
}
