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
