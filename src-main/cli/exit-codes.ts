export const EXIT = { success: 0, failedRun: 1, badUsage: 2 } as const;
