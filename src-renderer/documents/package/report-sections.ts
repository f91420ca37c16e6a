import type { ImportNote, ImportReport, Overwrite } from '../../../src-shared/flow/import-report.ts';
import { quoted } from '../../../src-shared/wording.ts';
import type { Tone } from '../../ui/tones.ts';

interface Section {
  readonly title: string;
  readonly about: string;
  readonly tone: Tone;
  readonly notes: readonly ImportNote[];
}

function overwriteNote({ task, component, path, table, exists, expression }: Overwrite): ImportNote {
  const file =
    expression === undefined
      ? `${path} (${exists ? 'exists now' : 'not there yet'})`
      : `the file that ${expression} gives`;
  return {
    task,
    component,
    message: table === undefined ? `Replaces ${file}.` : `Deletes rows of ${quoted(table)} in ${file}.`,
  };
}

/** The parts of a report that have something to say, the most pressing first. */
export function sectionsOf(report: ImportReport): Section[] {
  const sections: Section[] = [
    {
      title: 'Placeholders',
      about: 'Sluice cannot run these. Remove each, or disable its task, before you run.',
      tone: 'danger',
      notes: report.placeholders,
    },
    {
      title: 'SQL to rewrite',
      about: 'It has no exact equal in SQLite, and is kept as it was written.',
      tone: 'danger',
      notes: report.untranslatedSql,
    },
    {
      title: 'Files not found',
      about: 'Put them there, or choose others under Connections.',
      tone: 'warning',
      notes: report.unresolvedPaths.map(({ name, original, path }) => ({
        message: `${name}: ${original} is now looked for at ${path}.`,
      })),
    },
    {
      title: 'What a run overwrites',
      about: 'The package chose this. Nothing has been written.',
      tone: report.overwrites.some(({ exists }) => exists) ? 'warning' : 'info',
      notes: report.overwrites.map(overwriteNote),
    },
    {
      title: 'Differences from SSIS',
      about: 'What runs a little differently, or was left out.',
      tone: 'info',
      notes: report.approximations,
    },
  ];
  return sections.filter(({ notes }) => notes.length > 0);
}
