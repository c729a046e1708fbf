// @ts-check
// Where the saves lie among Python's files, which are only in memory.

export const STATE_DIR = "/saves";
export const SAVES = `${STATE_DIR}/pocket24.sqlite3`;
