# Translated by a language model.

color-black = Đen
color-white = Trắng
mark-black = X
mark-white = O
move-pass = bỏ lượt
played-stone = { $color } đi { $point }.
played-pass = { $color } bỏ lượt.
near-win-overline = { $count } quân liền là quá dài: theo luật này, hàng quá dài không thắng.
near-win-blocked = { $count } quân liền này không thắng vì bị chặn hai đầu.
foul-overline = hàng quá dài
foul-double-four = nước đôi 4-4
foul-double-three = nước đôi 3-3
result-win = { $color } thắng
result-draw = Hòa
ending-line = { $count } quân liền, từ { $from } đến { $to }.
ending-foul = { $loser } đã đi nước cấm.
ending-resignation = { $loser } đã xin thua.
ending-timeout = { $loser } đã hết giờ.
ending-board-full = Bàn cờ đã kín.
ending-both-passed = Cả hai bên đều bỏ lượt.
ending-agreement = Hai bên đồng ý hòa.
refusal-forbidden = { $point } là nước cấm đối với { $color }: { $foul }.
