### Drills one after another: stages, tests, the rush, and a player's own mistakes.

series-example = Example
series-your-turn = Your turn
series-try-it = Now you try
series-skip = Skip
series-follow = Choose the marked point.
series-score = Solved: { $solved } · Misses: { $misses }/{ $most }
series-more-stars = Done. With no hint or wrong move it is three stars.
series-passed = Passed! The chapter is done.
series-not-passed = Not this time. The chapter's stages teach it.
series-new-best = A new best: { $solved }!
series-rush-over = You solved { $solved }. Your best is { $best }.
series-found = You found { $solved } of { $all }.
series-rush = Three-minute rush
series-rush-about = Solve as many as you can. The clock starts at your first move, and three misses end it.
