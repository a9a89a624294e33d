import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";

export const records = (csv: string | Buffer) => parse<Record<string, string>>(csv, { columns: true });

export const readRecords = (...path: string[]) => records(readFileSync(join(...path)));
