// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.
import type { PlainText } from "../play/messages.js";
import type { SettingsForm } from "../play/messages.js";

export type ChallengeView = { id: number, maker: NameTag, rating: number | null, settings: SettingsForm, is_rated: boolean,
/**
 * The maker's at the start, unless it is drawn.
 */
color: 'black' | 'white' | null, terms: string, };

export type GameView = { room: string, players: [PlainText, PlainText], event: string | null, terms: string, };

export type LobbyMessage = { "type": "LobbyMessage", lobby: LobbyView, you: Yours, };

/**
 * What everybody sees.
 */
export type LobbyView = { challenges: Array<ChallengeView>, people: Array<NameTag>,
/**
 * How many members are here, listed or not.
 */
people_count: number, games: Array<GameView>, };

/**
 * A member as others see them.
 */
export type NameTag = { id: string, name: PlainText, };

export type Yours = { challenge: ChallengeView | null,
/**
 * The unfinished games that the lobby or an event has paired you for.
 */
games: Array<GameView>, };
