/** What is asked of each server. */
interface Server {
  info(): Promise<unknown>;
  configGet(name: string): Promise<Record<string, unknown>>;
}

/** A line of INFO, such as `aof_enabled:1`. */
export const infoField = (info: unknown, name: string) =>
  new RegExp(`^${name}:(\\S*)`, 'm').exec(String(info))?.[1];

/** One line for each way in which these servers are set to lose tables. */
export async function warningsAbout(servers: readonly Server[]): Promise<string[]> {
  return [...new Set((await Promise.all(servers.map(inspect))).flat())];
}

async function inspect(server: Server): Promise<string[]> {
  const info = await server.info().catch(() => '');
  const policy = infoField(info, 'maxmemory_policy');
  const warnings = [await forgetfulness(server, infoField(info, 'aof_enabled'))];
  // The volatile policies evict only keys that expire, and ours never do.
  if (policy?.startsWith('allkeys'))
    warnings.push(
      `Redis has maxmemory-policy ${policy}, so it deletes whole tables when its memory is full. Set maxmemory-policy noeviction.`,
    );
  return warnings.filter((warning) => warning !== undefined);
}

async function forgetfulness(server: Server, aof: string | undefined) {
  if (aof === '0')
    return 'Redis has appendonly no, so a crash loses all play since its last save. Set appendonly yes.';
  // INFO does not have this one, and a managed Redis may forbid CONFIG.
  const settings = await server.configGet('appendfsync').catch(() => undefined);
  const fsync = settings?.appendfsync;
  if (fsync === 'always') return undefined;
  if (typeof fsync !== 'string')
    return 'Redis does not say how often it syncs to disk. Unless it has appendonly yes and appendfsync always, a power cut can lose recent play.';
  const loss = fsync === 'everysec' ? 'second or two' : 'half minute';
  return `Redis has appendfsync ${fsync}, so a power cut can lose the last ${loss} of play. Set appendfsync always.`;
}
