import { designJobs } from './design-jobs.ts';
import { serveJobs } from './serve-jobs.ts';

serveJobs(designJobs);
