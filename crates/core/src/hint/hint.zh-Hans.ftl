### The aids to a learner in a game against the computer.
## Hints. "Force", "forced" and "best play" are said only with the solver's proof.

aid-hint = 提示：{ $move }。{ $reason }
aid-hint-wins = 这一手直接获胜。
aid-hint-forces = 形成{ $shape }，之后必胜。
aid-hint-forces-quietly = 从这一手起必胜。
aid-hint-blocks = 挡住{ $shape }。
aid-hint-lost = { $opponent }已有必胜，但未必能找到。
aid-hint-prevents = 防住{ $opponent }从 { $point } 开始的必胜。
aid-hint-makes = 形成{ $shape }，对方必须应对。
aid-hint-draws = 守住和棋：双方都下对就是和棋。
aid-hint-denies = 抢占{ $opponent }能做成{ $shape }的点。
aid-hint-prepares = 准备在 { $point } 做{ $shape }。
aid-hint-estimate = 这是电脑的判断，目前还算不清胜负。
