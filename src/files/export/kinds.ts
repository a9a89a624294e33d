export const EXPORT_FORMATS = ["trf", "csv", "xlsx", "html", "svg", "json"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const EXPORT_TABLES = ["standings", "results", "pairings"] as const;
export type ExportTable = (typeof EXPORT_TABLES)[number];

export const MEDIA_TYPES: Record<ExportFormat, string> = {
  trf: "text/plain; charset=utf-8",
  csv: "text/csv; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  html: "text/html; charset=utf-8",
  svg: "image/svg+xml; charset=utf-8",
  json: "application/json; charset=utf-8",
};
