//! The search's tunable parameters. Depths are in sixteenths of a ply, scores on the scale of
//! [`crate::score`], and priorities on that of [`crate::classical`]. The first value is for the
//! classical evaluation and the second for the network. The lab takes these names as settings.

macro_rules! tunables {
    ($($(#[doc = $doc:literal])+ $name:ident = $classical:literal or $network:literal step $step:literal,)+) => {
        /// The search's parameters.
        #[derive(Clone, Debug)]
        pub struct Tuning {
            $($(#[doc = $doc])+ pub $name: i32,)+
            /// Whether the search for fours skips those that lead to no other. The classical
            /// search tries them, since the levels are rated with the nodes that they take.
            pub skips_dead_ends: bool,
        }

        impl Tuning {
            pub const CLASSICAL: Tuning = Tuning { $($name: $classical,)+ skips_dead_ends: false };
            pub const NETWORK: Tuning = Tuning { $($name: $network,)+ skips_dead_ends: true };
        }

        #[cfg(feature = "internals")]
        impl Tuning {
            /// Each parameter's name, its value, and a change that is just large enough to matter.
            pub fn parameters(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)+]
            }
        }
    };
}

tunables! {
    /// Half the width of the first aspiration window around the last iteration's score.
    aspiration = 30 or 45 step 10,
    /// The depth that a move costs when it answers an open three.
    defence_cost = 8 or 5 step 4,
    /// The depth that a move costs when the opponent threatens a four-three.
    pressed_cost = 12 or 10 step 4,
    /// The depth that a move costs when it makes a four; the forced reply is free.
    four_cost = 16 or 10 step 4,
    /// The depth that a move costs when it makes an open three.
    three_cost = 16 or 16 step 4,
    /// Taken off those costs for each factor of e by which the top move is likelier than usual.
    discount_sure = 0 or 6 step 4,
    /// The same for a downside of three times the usual one.
    discount_risk = 0 or 4 step 4,
    /// Reverse futility pruning: how far above beta an estimate must be for the search to be
    /// skipped.
    futility_base = 20 or 40 step 16,
    /// The same, for each ply of depth.
    futility_per_ply = 55 or 48 step 18,
    /// The same, added when there is a threat to answer.
    futility_pressed = 60 or 73 step 35,
    /// The sixteenths of that margin which are in proportion to the estimate's downside.
    futility_risk = 0 or 15 step 5,
    /// The sixteenths of the way from the estimate to beta at which such a node's score is put.
    futility_blend = 0 or 4 step 4,
    /// Razoring: how far below alpha an estimate must be for only fours to be tried.
    razor_base = 120 or 168 step 50,
    /// The same, for each ply of depth.
    razor_per_ply = 100 or 75 step 30,
    /// The sixteenths of that margin which are in proportion to the estimate's upside.
    razor_risk = 0 or 14 step 5,
    /// The sixteenths of a stored score's depth that neither margin allows for again.
    margin_known = 0 or 10 step 4,
    /// Late-move pruning: how many moves are tried at the least, in sixteenths.
    moves_base = 40 or 31 step 10,
    /// The same, for each ply of depth.
    moves_per_ply = 24 or 28 step 6,
    /// How many more are tried while all so far have lost.
    moves_when_losing = 10 or 10 step 4,
    /// Policy pruning: how far below the top priority a move may be and still be tried.
    gap_base = 300 or 324 step 70,
    /// The same, for each ply of depth.
    gap_per_ply = 60 or 115 step 20,
    /// What takes the place of `gap_base` at the root.
    gap_root = 30_000 or 430 step 100,
    /// Late-move reduction: the factor on the logarithms of the depth and of the move's number.
    reduction_late = 8 or 6 step 3,
    /// The reduction for each `PRIORITY_SCALE` below the top priority.
    reduction_gap = 6 or 6 step 3,
    /// Taken off the reduction on the principal variation.
    reduction_principal = 16 or 19 step 8,
    /// Added to the reduction where a cut-off is expected.
    reduction_cut = 12 or 5 step 8,
    /// Taken off the reduction of a move that makes an open three.
    reduction_attack = 4 or 22 step 6,
    /// Taken off the reduction of a move that answers an open three.
    reduction_defence = 0 or 1 step 6,
    /// Internal iterative reduction: taken off the depth of a node that has no hash move.
    reduction_unknown = 8 or 10 step 6,
    /// Singular extension: the least depth at which the hash move is tested for being the only good
    /// one.
    singular_depth = 80 or 130 step 20,
    /// How much worse the other moves must be, for each ply of depth.
    singular_margin = 8 or 3 step 4,
    /// The extension that such a move gets.
    singular_extension = 16 or 18 step 6,
    /// The most that the history heuristic adds to or takes from a move's priority.
    history_weight = 128 or 178 step 50,
    /// The priority added to the countermove: the last refutation of the opponent's move.
    counter_bonus = 100 or 215 step 50,
    /// Correction history: the most that is added to a score for each colour's points for a four.
    correction_fours = 0 or 51 step 30,
    /// The same for the last move.
    correction_move = 0 or 175 step 40,
    /// The same for the last two moves together.
    correction_pair = 0 or 176 step 50,
    /// The same for the last three.
    correction_triple = 0 or 89 step 60,
    /// The same for the stones in line with the last move.
    correction_lines = 0 or 114 step 60,
    /// The most fours in a row that a leaf tries.
    leaf_fours = 12 or 9 step 3,
}
