export const FOLLOW_UP_REQUESTS = {};

export interface FollowUpReplies {}
