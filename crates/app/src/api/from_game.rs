//! Turns what the rules say about a game into the parts of a snapshot.

use wuziqi_rules::{Foul, Game, IllegalMove, Move, NearWinKind, Outcome, Point, RuleSet};

use super::{
    BoardStyle, Ending, Forbidden, GameResult, Grid, NearWin, NearWinReason, PlayedMove, Refusal,
    Stone,
};

impl BoardStyle {
    /// The style in which a game is usually played.
    pub fn of(rules: RuleSet) -> BoardStyle {
        if rules.is_played_in_squares() { BoardStyle::Marks } else { BoardStyle::Stones }
    }
}

impl Grid {
    pub fn of(rules: RuleSet) -> Grid {
        let (size, style) = (rules.size(), BoardStyle::of(rules));
        let stars =
            if style == BoardStyle::Stones { size.star_points().collect() } else { Vec::new() };
        Grid { width: size.width(), height: size.height(), style, stars }
    }
}

impl PlayedMove {
    pub fn all_of(game: &Game) -> Vec<PlayedMove> {
        let first = game.position().first_turn();
        let colors = [first, !first].into_iter().cycle();
        colors.zip(game.moves()).map(|(color, &played)| PlayedMove { color, played }).collect()
    }
}

impl Stone {
    /// The set-up stones, then the others in the order of play.
    pub fn all_of(game: &Game) -> Vec<Stone> {
        let setup = game.position().setup().iter();
        let moves = PlayedMove::all_of(game).into_iter().zip(1..);
        setup
            .map(|&(point, color)| Stone { point, color, number: None })
            .chain(moves.filter_map(|(PlayedMove { color, played }, number)| {
                Some(Stone { point: played.point()?, color, number: Some(number) })
            }))
            .collect()
    }
}

impl Forbidden {
    pub fn new(point: Point, foul: &Foul) -> Forbidden {
        Forbidden { point, foul: foul.kind(), lines: foul.lines().to_vec() }
    }

    pub fn all_of(game: &Game) -> Vec<Forbidden> {
        game.forbidden_points().iter().map(|(point, foul)| Forbidden::new(*point, foul)).collect()
    }
}

impl NearWin {
    pub fn of(game: &Game) -> Option<NearWin> {
        let line = game.near_win()?;
        let reason = match line.kind() {
            NearWinKind::Blocked => NearWinReason::Blocked,
            _ => NearWinReason::Overline,
        };
        Some(NearWin { reason, points: line.points().to_vec() })
    }
}

impl GameResult {
    /// The result that the moves alone decide.
    pub fn of(game: &Game) -> Option<GameResult> {
        let outcome = game.outcome()?;
        let (ending, line) = match outcome {
            Outcome::Line { points, .. } => (Ending::Line, points.clone()),
            Outcome::Foul { .. } => (Ending::Foul, Vec::new()),
            Outcome::BothPassed => (Ending::BothPassed, Vec::new()),
            _ => (Ending::BoardFull, Vec::new()),
        };
        Some(GameResult { winner: outcome.winner(), ending, line })
    }
}

impl Refusal {
    /// Whether a player may make a move. A foul is refused, so that nobody loses by one.
    pub fn check(game: &Game, candidate: Move) -> Result<(), Refusal> {
        match (game.check(candidate), candidate) {
            (Ok(()), Move::Pass) => Ok(()),
            (Ok(()), Move::Place(point)) => match game.foul(point) {
                Some(foul) => Err(Refusal::Forbidden(Forbidden::new(point, &foul))),
                None => Ok(()),
            },
            (Err(IllegalMove::GameOver), _) => Err(Refusal::GameOver),
            (Err(IllegalMove::Occupied), Move::Place(point)) => Err(Refusal::Occupied { point }),
            (Err(_), Move::Place(_)) => Err(Refusal::OffBoard),
            (Err(IllegalMove::PassTooEarly), Move::Pass) => Err(Refusal::PassTooEarly),
            (Err(_), Move::Pass) => Err(Refusal::PassNotAllowed),
        }
    }
}
