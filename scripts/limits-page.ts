import { LIMITS as DICE } from '#shared/dice/formula/formula.ts';
import { PRIVATE_KILOBYTES, RECENT_ENTRIES, RECENT_KILOBYTES } from '#shared/engine/log.ts';
import { MOST_MARKS, UNDO_BYTES, UNDO_DEPTH } from '#shared/engine/table-state.ts';
import { LARGEST_MESSAGE } from '#shared/protocol/events.ts';
import { STALL_SECONDS } from '#shared/protocol/uploads.ts';
import { MOST_COUNTERS } from '#shared/systems/high-point/scene/counter.ts';
import {
  LONGEST_TRACK_HOURS,
  MOST_IN_A_PLAYLIST,
  MOST_PLAYLISTS,
  MOST_TRACKS,
} from '#shared/table/story/music/tracks.ts';
import { BODIES, LIMITS, type Rate } from '../server/access/limits.ts';
import { DECODING_MEGABYTES, LONGEST_SIDE, MOST_MEGAPIXELS } from '../server/assets/decoding.ts';
import { DEFAULT_QUOTA } from '../server/cli/flags.ts';
import { BUNDLE_LIMITS } from '../server/transfer/bundles.ts';
import { IMPORT_LIMITS } from '../server/transfer/unpack.ts';
import { MEGABYTE } from '../shared/engine/size.ts';
import { MOST_BARS, MOST_VALUES } from '../shared/systems/free-play/sheet.ts';
import { MOST_GIMMICKS } from '../shared/table/combat/actions/gimmick.ts';
import { MOST_ATTACKS } from '../shared/table/combat/bestiary/attacks.ts';
import { MOST_IN_THE_CAST } from '../shared/table/combat/bestiary/member.ts';
import { MOST_CONDITIONS } from '../shared/table/combat/conditions/condition.ts';
import { LONGEST_CHARACTER_FILE } from '../shared/table/core/characters/character-file.ts';
import { MOST_IN_A_TEAM } from '../shared/table/core/characters/joining.ts';
import {
  LONGEST_NOTES,
  MOST_FORMER_CHARACTERS,
  MOST_ITEMS,
} from '../shared/table/core/dossiers/feature.ts';
import { MOST_ASKED_ROLLS } from '../shared/table/core/requests/request.ts';
import { MOST_SEATS } from '../shared/table/core/seats/seating.ts';
import { MOST_AT_ONCE } from '../shared/table/core/table/command.ts';
import { MOST_CHOICES } from '../shared/table/history/highlight.ts';
import { MOST_POINTS } from '../shared/table/map/drawings/drawing.ts';
import { MOST_DRAWINGS, PLAYERS_DRAWING_MEGABYTES } from '../shared/table/map/drawings/feature.ts';
import { MOST_LIBRARY_PICTURES } from '../shared/table/map/library/library.ts';
import { MOST_CARRIED_LIGHTS, MOST_LIGHTS } from '../shared/table/map/lights/light.ts';
import { LONGEST_LIGHT, MOST_LIGHT_CELLS } from '../shared/table/map/lights/source.ts';
import { MOST_PROP_HP, MOST_PROPS, PROP_SIDE } from '../shared/table/map/props/prop.ts';
import { MOST_CELLS, MOST_SCENES, MOST_SIGHT_CELLS } from '../shared/table/map/scenes/scene.ts';
import {
  GREATEST_HEIGHT,
  LARGEST_TOKEN,
  LONGEST_AURA,
} from '../shared/table/map/tokens/settings.ts';
import { MOST_TOKENS } from '../shared/table/map/tokens/token.ts';
import { MOST_WALLS } from '../shared/table/map/walls/editing.ts';
import { MOST_WALLS_AT_ONCE } from '../shared/table/map/walls/feature.ts';
import { MOST_ZONE_POINTS, MOST_ZONES, WIDEST_ZONE } from '../shared/table/map/zones/zone.ts';
import { POLL_LIMITS as POLL } from '../shared/table/story/audience/poll.ts';
import {
  LONGEST_LINE,
  MOST_INLINE_ROLLS,
  MOST_LINE_BREAKS,
} from '../shared/table/story/chat/parse-message.ts';
import { MOST_SAVED_ROLLS } from '../shared/table/story/chat/saved-rolls.ts';
import { LONGEST_HANDOUT, MOST_HANDOUTS } from '../shared/table/story/handouts/handout.ts';
import {
  MOST_ORDER_STEPS,
  MOST_ORDERS,
} from '../shared/table/story/running-order/running-order.ts';

const { atOnce, writes } = LIMITS;
const n = (value: number) => value.toLocaleString('en');

function rate(name: Rate): string {
  const { points, duration } = LIMITS.rates[name];
  return `${n(points)} in ${duration < 3600 ? `${duration} s` : `${duration / 3600} hours`}`;
}

const allowance = (who: keyof typeof writes.megabytes) =>
  `${writes.megabytes[who]} MB in ${writes.minutes} minutes`;

/** `docs/limits.md`, with the numbers that the code enforces. */
export const limitsPage = `# Limits

Past a limit, the sender is told why and nobody else notices. Rates, writes and connections are
counted on each node. An address is one IPv4 address or one IPv6 /64; a proxy's visitors share one,
unless Rollcall [trusts its headers](hosting.md#nginx-and-other-proxies). \`npm run docs\` writes this page from the code.

| For each | Limit | Most | Past it |
|---|---|---|---|
| Connection | A message | ${LARGEST_MESSAGE / 1024} kB | Closed |
| | Handshakes | 1 | Closed |
| | A poll before the last one's answer is read | none | Closed |
| | Data that it has not read | ${LIMITS.unreadMegabytes} MB | Closed |
| | Commands | ${rate('commands')} | Refused |
| | Questions, such as a page of a replay | ${rate('questions')} | Refused |
| | Commands and questions awaiting an answer | ${atOnce.unanswered} | Refused |
| | Drags, pings and rulers | ${rate('signals')} | Dropped |
| Address | Connections | ${n(atOnce.connections)} | Turned away |
| | API requests and handshakes | ${rate('requests')} | 429, or turned away |
| | New tables | ${rate('tables')} | 429 |
| | Imported tables | ${rate('imports')} | 429 |
| | Exports | ${rate('exports')} | 429 |
| | Discord addresses, tests and recaps that its GMs send | ${rate('discord')} | 429 |
| | What its players write at one table | ${allowance('address')} | Refused |
| | Uploads under way | ${atOnce.uploads} | 429 |
| Node | Connections | ${n(atOnce.allConnections)} | Turned away |
| | Welcomes and answers that are not yet read | ${LIMITS.allUnreadMegabytes} MB | The address with the most has connections closed |
| | Questions being answered | 1 | The rest wait, and addresses take turns |
| Server | The data folder without its backups, past which uploads are refused | ${DEFAULT_QUOTA} GB, or \`--quota\` | 413 |
| Table | Uploads, without their tiles | ${n(LIMITS.tableMegabytes)} MB | 413 |
| | Seats | ${MOST_SEATS} | Turned away |
| | Tokens | ${n(MOST_TOKENS)} | Refused |
| | Carried lights | ${n(MOST_CARRIED_LIGHTS)} | Refused |
| | The team, with its zords | ${MOST_IN_A_TEAM} | Refused |
| | Scenes | ${MOST_SCENES} | Refused |
| | Pages of the journal | ${n(MOST_HANDOUTS)} | Refused |
| | Pictures in the library | ${MOST_LIBRARY_PICTURES} | Refused |
| | Prepared episodes | ${MOST_ORDERS}, each with ${MOST_ORDER_STEPS} steps | Refused |
| | Starred or cut lines | ${n(MOST_CHOICES)} | Refused |
| | A free-play sheet | ${MOST_BARS} bars and ${MOST_VALUES} values | Refused |
| | The cast and saved enemies | ${MOST_IN_THE_CAST}, each with ${MOST_ATTACKS} attacks and ${MOST_GIMMICKS} gimmicks | Refused |
| | High Point's counters | ${MOST_COUNTERS} | Refused |
| | Steps to undo | ${UNDO_DEPTH}, or ${UNDO_BYTES / MEGABYTE} MB | The oldest is reached only by rewinding |
| | Whispers and private rolls kept ready for joining | ${PRIVATE_KILOBYTES / 1024} MB | The seat with the most is sent fewer |
| | Marks on the timeline, for each audience | ${n(MOST_MARKS)} | The oldest is no longer listed |
| | Removed characters whose notes are kept | ${MOST_FORMER_CHARACTERS} | The oldest's notes and portrait go |
| | Rolls asked of one character | ${MOST_ASKED_ROLLS} | Refused |
| Scene | A side | ${MOST_CELLS} cells | Refused |
| | Walls, each counted once for every 16 × 16 block of cells within half a cell of it | ${n(MOST_WALLS)} | Refused, or 413 |
| | Props | ${n(MOST_PROPS)} | Refused |
| | Lights | ${n(MOST_LIGHTS)} | Refused |
| | Sight range | ${MOST_SIGHT_CELLS} cells | Cut short |
| | One seat's drawings | ${MOST_DRAWINGS}, of ${MOST_POINTS} points | Refused |
| | All players' drawings | ${PLAYERS_DRAWING_MEGABYTES} MB | Refused |
| | Zones | ${MOST_ZONES}, of ${MOST_ZONE_POINTS} points and ${WIDEST_ZONE} cells across | Refused |
| Seat | Saved rolls | ${MOST_SAVED_ROLLS} | Refused |
| | What a player writes, at about 500 bytes a move | ${allowance('player')} | Refused, with the time to wait |
| | What a GM writes | ${allowance('gm')} | The same, but removing things always works |
| | Log entries sent on joining | ${RECENT_ENTRIES}, or ${RECENT_KILOBYTES} kB | Earlier ones load on scrolling back |
| Character | Items | ${MOST_ITEMS} | Refused |
| | Conditions | ${MOST_CONDITIONS} | The oldest ends |
| Prop | A side | ${PROP_SIDE.min} to ${PROP_SIDE.max} cells | Refused |
| | HP | ${n(MOST_PROP_HP)} | Refused |
| Light | Radius | ${n(LONGEST_LIGHT)} ft | Refused |
| | Reach | ${MOST_LIGHT_CELLS} cells | Cut short |
| Token | Size | ${LARGEST_TOKEN} cells across | Refused |
| | Aura | ${LONGEST_AURA} ft | Refused |
| | Height, up or down | ${n(GREATEST_HEIGHT)} ft | Refused |
| Command | Tokens or props that it names | ${MOST_AT_ONCE} | Refused |
| | Walls that it adds or removes | ${n(MOST_WALLS_AT_ONCE)} | Refused |
| Text | A chat message | ${n(LONGEST_LINE)} characters, ${MOST_LINE_BREAKS} line breaks, ${MOST_INLINE_ROLLS} inline rolls | Refused |
| | A character's notes | ${n(LONGEST_NOTES)} characters | Refused |
| | A page of the journal | ${n(LONGEST_HANDOUT)} characters | Refused |
| Poll | Its question | ${POLL.question} characters | Refused |
| | Answers | ${POLL.options}, of ${POLL.option} characters | Refused |
| | Time to vote | ${POLL.seconds.least} to ${POLL.seconds.most} seconds | Refused |
| Roll | Its text | ${DICE.characters} characters, brackets ${DICE.depth} deep | Refused |
| | Dice, with rerolls, explosions and those that give a count | ${n(DICE.dice)} | Refused |
| | A die's sides, a number, the total | ${n(DICE.sides)}; ${n(DICE.number)}; ${n(DICE.total)} | Refused |
| File | A map | ${BODIES.mapMegabytes} MB | 413 |
| | A portrait, a handout or a picture for the library | ${BODIES.imageMegabytes} MB | 413 |
| | A track | ${BODIES.trackMegabytes} MB, ${LONGEST_TRACK_HOURS} hours | 413 |
| | Tracks; playlists; tracks in a playlist | ${MOST_TRACKS}; ${MOST_PLAYLISTS}; ${MOST_IN_A_PLAYLIST} | Refused |
| | Any picture | ${MOST_MEGAPIXELS} megapixels, ${n(LONGEST_SIDE)} pixels a side | 413 |
| | [Memory to read a picture](maps.md#large-maps) | ${DECODING_MEGABYTES.map} MB for a map, ${DECODING_MEGABYTES.image} MB for others | 413 |
| | A pause in an upload | ${STALL_SECONDS} seconds | 408 |
| | A character, apart from its portrait | ${n(LONGEST_CHARACTER_FILE)} characters | Refused |
| | A request's JSON | ${BODIES.jsonKilobytes} kB | 413 |
| Cast or episode file | Its size, packed or unpacked | ${n(BUNDLE_LIMITS.megabytes)} MB | 413 |
| | Its files | ${n(BUNDLE_LIMITS.files)} | 413 |
| | Its records | ${BUNDLE_LIMITS.recordMegabytes} MB | 413 |
| Imported zip | Its size | A third of the free disk | 413 |
| | Its files | ${n(IMPORT_LIMITS.files)} | 413 |
| | What it unpacks to | ${n(IMPORT_LIMITS.megabytes)} MB plus ${IMPORT_LIMITS.expansion} times its size, and half of the free disk | 413 |
| | The table in memory, with any one commit | A third of Node's heap, which \`--max-old-space-size\` sets | 413 |

Names and other short fields have limits of their own, which a refusal states. \`rollcall restore\`
takes a backup of any size. Play is never refused for the quota, and nothing limits how many
tables a server holds, so watch the disk if you [let guests make them](access.md#who-may-make-tables).
`;
