import { previewJobs } from './preview-jobs.ts';
import { serveJobs } from './serve-jobs.ts';

serveJobs(previewJobs);
