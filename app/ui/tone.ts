export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';

export const toneColour = (tone: Tone) =>
  tone === 'neutral' ? 'var(--text-muted)' : `var(--${tone})`;
