export const FOLLOW_UP_JOBS = {};
