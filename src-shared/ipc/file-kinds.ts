export const FILE_KINDS = {
  flow: { name: 'Sluice flows', extensions: ['json'] },
  flatFile: { name: 'Text files', extensions: ['csv', 'tsv', 'txt', 'tab', 'psv', 'dat'] },
  sqlite: { name: 'SQLite databases', extensions: ['db', 'sqlite', 'sqlite3', 'db3'] },
  excel: { name: 'Excel workbooks', extensions: ['xlsx'] },
  package: { name: 'SSIS packages', extensions: ['dtsx'] },
};

export type FileKind = keyof typeof FILE_KINDS;

export const ALL_FILE_KINDS = Object.keys(FILE_KINDS) as FileKind[];

export function fileKindOf(path: string): FileKind | undefined {
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase();
  return ALL_FILE_KINDS.find((kind) => FILE_KINDS[kind].extensions.includes(extension));
}

export function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}
