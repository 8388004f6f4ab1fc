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

## Threats

aid-threats = 显示活三和冲四
aid-threat = { $color }：{ $threat }
aid-threats-key = 威胁
aid-threats-help = 威胁
aid-threats-on = 已显示活三和冲四。
aid-threats-off = 不再显示活三和冲四。
words-threats = 威胁

## Another level

aid-run-won = 你在这个难度已经 { $count } 连胜。
aid-run-lost = 你在这个难度已经连输 { $count } 局。
aid-try-level = 试试 { $level } 级
aid-try-level-plain = 输入“难度”改下 { $level } 级。
aid-after-ending = { $ending }{ $run }
aid-no-computer = 这不是人机对局。
aid-no-suggestion = 目前没有建议的难度。
words-level = 难度
