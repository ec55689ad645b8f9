import type { Role } from '#shared/client/index.ts';

/** Makes a game's demo table, and gives its links. */
export async function demoOn(url: string, system = 'power-d6'): Promise<Record<Role, string>> {
  const body = JSON.stringify({ system, name: 'Park', demo: true });
  const response = await fetch(`${url}/api/tables`, { method: 'POST', body });
  return (await response.json()).links;
}
