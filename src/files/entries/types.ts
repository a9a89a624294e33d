export interface Entry {
  /** Where it stands in the file. */
  row: number;
  name: string;
  rating?: number;
  club?: string;
  /** A group or a section. */
  group?: string;
  /** The rounds in which a bye is asked for. */
  byes?: number[];
  points?: number;
  /** The cells of every other column, by header. They are private: e-mail addresses end up here. */
  details?: Record<string, string>;
}

/** Rows that may be one entrant. Only of a `resubmitted` form is just the last row kept. */
export interface Duplicate {
  rows: number[];
  reason: "resubmitted" | "same-name" | "similar-name" | "tag";
}
