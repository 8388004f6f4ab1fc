### The aids to a learner in a game against the computer.

## Hints. "Force", "forced" and "best play" are said only with the solver's proof.

aid-hint = 提示：{ $move }。{ $reason }
aid-hint-wins = 這一手直接獲勝。
aid-hint-forces = 形成{ $shape }，之後必勝。
aid-hint-forces-quietly = 從這一手起必勝。
aid-hint-blocks = 擋住{ $shape }。
aid-hint-lost = { $opponent }已有必勝，但未必能找到。
aid-hint-prevents = 防住{ $opponent }從 { $point } 開始的必勝。
aid-hint-makes = 形成{ $shape }，對方必須應對。
aid-hint-draws = 守住和棋：雙方都下對就是和棋。
aid-hint-denies = 搶佔{ $opponent }能做成{ $shape }的點。
aid-hint-prepares = 準備在 { $point } 做{ $shape }。
aid-hint-estimate = 這是電腦的判斷，目前還算不清勝負。

## Threats

aid-threats = 顯示活三和衝四
aid-threat = { $color }：{ $threat }
aid-threats-key = 威脅
aid-threats-help = 威脅
aid-threats-on = 已顯示活三和衝四。
aid-threats-off = 不再顯示活三和衝四。
words-threats = 威脅

## Another level

aid-run-won = 你在這個難度已經 { $count } 連勝。
aid-run-lost = 你在這個難度已經連輸 { $count } 局。
aid-try-level = 試試 { $level } 級
aid-try-level-plain = 輸入「難度」改下 { $level } 級。
aid-after-ending = { $ending }{ $run }
aid-no-computer = 這不是人機對局。
aid-no-suggestion = 目前沒有建議的難度。
words-level = 難度
