import { clsx } from 'clsx';
import styles from './meter.module.css';

interface MeterProps {
  label: string;
  value: number;
  max: number;
  colour?: string;
  /** One notch a point, for small pools that are spent a point at a time. */
  notched?: boolean;
  /** The bar alone; screen readers still get the label and numbers. */
  bare?: boolean;
  className?: string;
}

export function Meter({
  label,
  value,
  max,
  colour = 'var(--success)',
  notched,
  bare,
  className,
}: MeterProps) {
  const share = max > 0 ? Math.min(Math.max(value / max, 0), 1) : 0;
  return (
    <div
      className={clsx(styles.meter, className)}
      style={{ '--colour': colour, '--share': share, '--max': max }}
    >
      <meter
        className="visually-hidden"
        aria-label={label}
        aria-valuetext={`${value} of ${max}`}
        value={value}
        max={max}
      />
      {!bare && (
        <div className={styles.caption} aria-hidden>
          {label}
          <span>
            <b>{value}</b>/{max}
          </span>
        </div>
      )}
      <div className={clsx(styles.track, notched && styles.notched)} />
    </div>
  );
}
