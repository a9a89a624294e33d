/** Runs one case; it fails by throwing. */
export type Check = (title: string, body: () => void | Promise<void>) => Promise<void>;

/** Checks the cases under `folder`, and returns one line that counts what it compared. */
export type Suite = (folder: string, check: Check) => Promise<string>;
