/**
 * The episodes that come with Rollcall, by game. Their scripts stay on the server, since they spoil the plot.
 * `map` is where a table made for one opens, so that it shows no place that the players must find.
 */
export const FIRST_EPISODES = [
  {
    system: 'power-d6',
    name: 'Please Hold',
    map: 'park',
    length: 'About two hours',
    pitch: 'The whole city has been put on hold, and your call is important to a monster.',
  },
  {
    system: 'osr',
    name: 'Lights Out',
    map: 'park',
    length: 'About an hour',
    pitch: 'It is Lantern Night, and something is stealing every light in town.',
  },
  {
    system: 'high-point',
    name: 'Air in Arrears',
    map: 'station',
    length: 'About an hour',
    pitch: 'A frontier station is losing its air, and there is no leak.',
  },
] as const;

export type FirstEpisode = (typeof FIRST_EPISODES)[number];

export const firstEpisodeOf = (system: string): FirstEpisode | undefined =>
  FIRST_EPISODES.find((episode) => episode.system === system);
