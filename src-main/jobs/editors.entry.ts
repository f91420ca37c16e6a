import { editorsJobs } from './editors-jobs.ts';
import { serveJobs } from './serve-jobs.ts';

serveJobs(editorsJobs);
