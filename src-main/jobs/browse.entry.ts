import { UserError } from '../../src-shared/user-error.ts';
import { errorCodeOf, fileErrorReason } from '../formats/file-errors.ts';
import { BrowseSession } from '../inspect/browse/browse-session.ts';
import { countRows, outlineOf } from '../inspect/browse/outline.ts';
import { serveJobs } from './serve-jobs.ts';

const session = new BrowseSession();

/** A locked, damaged or missing file is the user's to mend, wherever a job meets it. */
function job<Given extends unknown[], Result>(
  work: (...given: Given) => Result,
): (...given: Given) => Promise<Awaited<Result>> {
  return async (...given): Promise<Awaited<Result>> => {
    try {
      return await work(...given);
    } catch (error) {
      throw errorCodeOf(error) === '' ? error : new UserError(fileErrorReason(error));
    }
  };
}

const jobs = {
  outline: job(outlineOf),
  count: job(countRows),
  load: job(session.load.bind(session)),
  runSql: job(session.runSql.bind(session)),
  arrange: job(session.arrange.bind(session)),
  page: job(session.page.bind(session)),
  cell: job(session.cell.bind(session)),
  clipboardText: job(session.clipboardText.bind(session)),
  profile: job(session.profile.bind(session)),
  export: job(session.export.bind(session)),
  placeRow: job(session.placeRow.bind(session)),
};

export type BrowseJobs = typeof jobs;

serveJobs(jobs);
