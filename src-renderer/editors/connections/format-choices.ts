import type { Choice } from '../fields/choice.ts';

export const DELIMITERS: Choice<string>[] = [
  { value: ',', label: 'Comma' },
  { value: ';', label: 'Semicolon' },
  { value: '\t', label: 'Tab' },
  { value: '|', label: 'Pipe' },
  { value: ' ', label: 'Space' },
  { value: ', ', label: 'Comma and space' },
  { value: '', label: 'None: one column' },
];

export const QUOTES: Choice<string>[] = [
  { value: '"', label: 'Double quote' },
  { value: "'", label: 'Single quote' },
  { value: '', label: 'None' },
];

export const ENCODINGS: Choice<string>[] = [
  { value: 'utf-8', label: 'UTF-8' },
  { value: 'utf-16le', label: 'UTF-16' },
  { value: 'windows-1252', label: 'Western (Windows-1252)' },
  { value: 'windows-1250', label: 'Central European (Windows-1250)' },
  { value: 'windows-1251', label: 'Cyrillic (Windows-1251)' },
  { value: 'shift_jis', label: 'Japanese (Shift JIS)' },
  { value: 'gb18030', label: 'Chinese, simplified (GB18030)' },
  { value: 'big5', label: 'Chinese, traditional (Big5)' },
  { value: 'euc-kr', label: 'Korean (EUC-KR)' },
];

export const HEADERS: Choice<boolean>[] = [
  { value: true, label: 'Yes, it names the columns' },
  { value: false, label: 'None' },
];

export const DECIMAL_SEPARATORS: Choice<'.' | ','>[] = [
  { value: '.', label: 'Point: 1234.5' },
  { value: ',', label: 'Comma: 1234,5' },
];

export const DATE_FORMATS: Choice<string>[] = [
  'yyyy-MM-dd',
  'dd/MM/yyyy',
  'MM/dd/yyyy',
  'dd.MM.yyyy',
  'yyyyMMdd',
].map((pattern) => ({ value: pattern, label: pattern }));

export const LINE_ENDS: Choice<'\n' | '\r\n'>[] = [
  { value: '\n', label: 'LF (Linux, macOS)' },
  { value: '\r\n', label: 'CRLF (Windows)' },
];
