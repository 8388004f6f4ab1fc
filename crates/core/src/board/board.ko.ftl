# Translated by a language model.

color-black = 흑
color-white = 백
mark-black = X 쪽
mark-white = O 쪽

move-pass = 패스
played-stone = { $color }이 { $point }에 두었습니다.
played-pass = { $color }이 패스했습니다.
near-win-overline = { $count }목은 장목입니다. 이 규칙에서 장목은 승리가 아닙니다.
near-win-blocked = { $count }목이지만 양 끝이 막혀 있어 승리가 아닙니다.
foul-overline = 장목
foul-double-four = 4·4
foul-double-three = 3·3

result-win = { $color } 승리
result-draw = 무승부
ending-line = { $from }부터 { $to }까지 { $count }목입니다.
ending-foul = { $loser }이 금수를 두었습니다.
ending-resignation = { $loser }이 기권했습니다.
ending-timeout = { $loser }의 시간이 다 되었습니다.
ending-board-full = 판이 가득 찼습니다.
ending-both-passed = 양쪽 모두 패스했습니다.
ending-agreement = 무승부에 합의했습니다.

refusal-forbidden = { $point } 자리는 { $color }의 { $foul } 금수입니다.
