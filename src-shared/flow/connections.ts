import * as z from 'zod';
import { computed, dataType, name } from './fields.ts';

const file = { path: z.string(), expressions: computed('path') };

/** How cells become columns and values, in text files and workbooks alike. Unset means detected. */
export const cellSettings = z.strictObject({
  header: z.boolean().optional().describe('Whether the first row holds the column names.'),
  skipRows: z.int().min(0).optional().describe('Lines above the header to pass over.'),
  decimalSeparator: z.enum(['.', ',']).optional(),
  dateFormat: z.string().min(1).optional().describe('A pattern such as dd/MM/yyyy.'),
  nullValues: z.array(z.string()).optional().describe('Spellings that mean NULL.'),
  inferTypes: z.boolean().optional().describe('false leaves every column without a listed type as text.'),
  types: z.record(z.string(), dataType).optional().describe('Types by column name.'),
});

export const flatFileSettings = z.strictObject({
  delimiter: z.string().optional().describe('Empty for one column. A space after one character is optional.'),
  quote: z.string().max(1).optional().describe('The quote character; empty for none.'),
  encoding: z.string().min(1).optional(),
  ...cellSettings.shape,
  columnNames: z.array(name).optional().describe('Names by position, in place of the header.'),
  widths: z.array(z.int().min(1)).min(1).optional().describe('Column widths of a fixed-width file.'),
  raggedRight: z.boolean().optional().describe('One more column runs from the last width to the line end.'),
  keepPadding: z.boolean().optional().describe('The spaces that pad fixed-width text are part of it.'),
  padShortRows: z.boolean().optional().describe('Fill the missing fields of a short row with blanks.'),
  restInLastColumn: z
    .boolean()
    .optional()
    .describe('With columnNames: the last column takes the rest of a long row.'),
  lineEnd: z.enum(['\n', '\r\n']).optional().describe('The line end to write.'),
});

export const connection = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('flatFile'), ...file, ...flatFileSettings.shape }),
  z.strictObject({ type: z.literal('sqlite'), ...file }),
  z.strictObject({ type: z.literal('excel'), ...file, ...cellSettings.shape }),
]);

export type CellSettings = z.infer<typeof cellSettings>;
export type FlatFileSettings = z.infer<typeof flatFileSettings>;
export type Connection = z.infer<typeof connection>;
export type ConnectionType = Connection['type'];
export type ConnectionOf<Type extends ConnectionType> = Extract<Connection, { type: Type }>;

export const CONNECTION_TITLES: Readonly<Record<ConnectionType, string>> = {
  flatFile: 'flat file',
  sqlite: 'SQLite',
  excel: 'Excel',
};
