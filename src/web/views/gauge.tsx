import "./rows.css";

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** A bar for a share from 0 to 1. The figure must stand beside it in words. */
export function Gauge({ share }: { share: number }) {
  return (
    <span className="gauge" aria-hidden="true">
      <span style={{ width: percent(share) }} />
    </span>
  );
}
