color-black = 黑方
color-white = 白方
mark-black = X方
mark-white = O方

move-pass = 停一手
played-stone = { $color }下在 { $point }。
played-pass = { $color }停一手。
near-win-overline = { $count } 子相连是长连，按本局规则不算胜。
near-win-blocked = 这 { $count } 子两端都被堵住，不算胜。
foul-overline = 长连
foul-double-four = 四四
foul-double-three = 三三

result-win = { $color }胜
result-draw = 和棋
ending-line = 从 { $from } 到 { $to } 连成 { $count } 子。
ending-foul = { $loser }下了禁手。
ending-resignation = { $loser }认输。
ending-timeout = { $loser }超时。
ending-board-full = 棋盘已下满。
ending-both-passed = 双方连续停一手。
ending-agreement = 双方同意和棋。

refusal-forbidden = { $point } 是{ $color }的{ $foul }禁手。
