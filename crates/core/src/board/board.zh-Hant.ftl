color-black = 黑方
color-white = 白方
mark-black = X方
mark-white = O方

move-pass = 停一手
played-stone = { $color }下在 { $point }。
played-pass = { $color }停一手。
near-win-overline = { $count } 子相連是長連，按本局規則不算勝。
near-win-blocked = 這 { $count } 子兩端都被堵住，不算勝。
foul-overline = 長連
foul-double-four = 四四
foul-double-three = 三三

result-win = { $color }勝
result-draw = 和棋
ending-line = 從 { $from } 到 { $to } 連成 { $count } 子。
ending-foul = { $loser }下了禁手。
ending-resignation = { $loser }認輸。
ending-timeout = { $loser }超時。
ending-board-full = 棋盤已下滿。
ending-both-passed = 雙方連續停一手。
ending-agreement = 雙方同意和棋。

refusal-forbidden = { $point } 是{ $color }的{ $foul }禁手。
