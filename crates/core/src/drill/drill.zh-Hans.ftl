### Drills: puzzles, "Try again" and "Why not here?". $subject is a move, a line or a threat.
## Headlines

drill-goal-win = { $learner }先走，如何取胜？
drill-goal-defend = { $learner }先走，如何防守？
drill-goal-improve = 替{ $learner }找一步更好的棋
drill-goal-refute = 替{ $learner }任选一点试下
drill-checking = 正在验算 { $subject }…
drill-proven = { $subject } 可胜，请继续
drill-refuted = { $subject } 必败
drill-still-refuted = { $opponent }仍然必胜
drill-drawn = { $subject } 之后是和棋
drill-good = { $subject } 是好棋
drill-worse = 有比 { $subject } 更好的着法
drill-unproven = 对局继续
drill-solved = 解出来了！

## What the moves did

drill-between-sentences = {""}
drill-you-make = 你形成了{ $threat }。
drill-makes = { $color }下 { $point }，形成{ $threat }。
drill-blocks = { $color }挡在 { $point }。
drill-blocks-and-makes = { $color }挡在 { $point }，同时形成{ $threat }。
drill-cannot-block = { $color }不能挡在 { $point }：那是{ $foul }禁手。

## Where the learner stands

drill-how-win = 只要仍然必胜，哪一步都算对。
drill-how-defend = { $opponent }已有杀棋，请找出防点。
drill-how-improve = 电脑会应对，并评价你的着法。
drill-how-refute = 如果这步棋必败，电脑会下给你看。
drill-refutation = 数字标出了{ $opponent }的胜法。可以悔棋，也可以试试任何防法。
drill-refuted-without-line = 这一点此前已经证明，只是变化太长，暂时无法重新算出。{ $opponent }按电脑的估计应对。
drill-lost = { $color }获胜：{ $ending }
drill-held = { $subject } 化解了{ $opponent }的攻势。
drill-four-waits = 这步棋没有损失，但冲四只能拖延。请接着防守。
drill-no-winner = 双方都不出错的话，谁也赢不了。
drill-as-good = 电脑没有找到明显更好的着法，估计你的胜率约为 { $percent }%。
drill-bleak = 电脑没有找到明显更好的着法，但估计你的胜率只有约 { $percent }%。
drill-better-exists = 这手之后没有证明出胜负，但电脑更倾向另一手。它估计你的胜率约为 { $percent }%。
drill-no-win-found = { $subject } 之后没有算出必胜。可以继续下，也可以悔棋。
drill-nothing-proven = 没有算出胜负。电脑估计你的胜率约为 { $percent }%。

## Help

drill-tip-make = 提示：走出{ $subject }。
drill-tip-block = 提示：挡住{ $subject }。
drill-tip-beware = 提示：{ $opponent }有{ $subject }。想一想，挡在哪一点对方才没有后续。
drill-tip-quiet = 提示：这步棋既不冲四也不活三，而是做棋。
drill-tip-danger = 提示：如果不防，{ $opponent }这样取胜：{ $subject }。
drill-tip-hopeless = 提示：这里已经防不住了。请悔棋，换一步试试。
drill-tip-play = 下在 { $subject }。
drill-tip-line = 正解：{ $subject }。
drill-tip-holds = 防点：{ $subject }。

## Actions

drill-undo = 悔棋
drill-solution = 答案
drill-retry = 重来
drill-bad-position = 这个局面无法试下：{ $cause }
