# Translated by a language model.

color-black = Чёрные
color-white = Белые
mark-black = Крестики
mark-white = Нолики
move-pass = пас
played-stone = { $color } ходят на { $point }.
played-pass = { $color } пасуют.
near-win-overline = { $count } в ряд — слишком много: по этим правилам длинный ряд не выигрывает.
near-win-blocked = { $count } в ряд здесь не выигрывают: ряд закрыт с обеих сторон.
foul-overline = длинный ряд
foul-double-four = вилка 4×4
foul-double-three = вилка 3×3
result-win = { $color } победили
result-draw = Ничья
ending-line = { $count } в ряд, от { $from } до { $to }.
ending-foul = { $loser } сделали запрещённый ход (фол).
ending-resignation = { $loser } сдались.
ending-timeout = { $loser } просрочили время.
ending-board-full = Доска заполнена.
ending-both-passed = Оба игрока спасовали.
ending-agreement = Игроки согласились на ничью.
refusal-forbidden = { $color } не могут ходить на { $point }, там фол: { $foul }.
