import { serveJobs } from "../window/engine/serve-jobs.ts";

serveJobs(process.parentPort);
