import type { Script } from './script.ts';

export function pleaseHold(script: Script): void {
  script.go(script.map('Founders’ Park', 'park'));
}
