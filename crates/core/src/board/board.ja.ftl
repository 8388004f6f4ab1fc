# Translated by a language model.

color-black = 黒
color-white = 白
mark-black = X
mark-white = O

move-pass = パス
played-stone = { $color }が{ $point }に打ちました。
played-pass = { $color }がパスしました。
near-win-overline = { $count }個の並びは長連です。このルールでは勝ちになりません。
near-win-blocked = { $count }個並びましたが、両端を止められているため勝ちになりません。
foul-overline = 長連
foul-double-four = 四四
foul-double-three = 三三

result-win = { $color }の勝ち
result-draw = 引き分け
ending-line = { $from }から{ $to }まで{ $count }個並びました。
ending-foul = { $loser }が禁手を打ちました。
ending-resignation = { $loser }が投了しました。
ending-timeout = { $loser }の時間切れです。
ending-board-full = 盤がすべて埋まりました。
ending-both-passed = 双方がパスしました。
ending-agreement = 双方が引き分けに合意しました。

refusal-forbidden = { $point }は{ $color }の禁手（{ $foul }）です。
