# Translated by a language model.

shape-open-three = открытая тройка
a-shape-open-three = открытую тройку
shape-double-three = вилка 3×3
a-shape-double-three = вилку 3×3
shape-four = четвёрка
a-shape-four = четвёрку
shape-four-three = вилка 4×3
a-shape-four-three = вилку 4×3
shape-double-four = вилка 4×4
a-shape-double-four = вилку 4×4
shape-open-four = открытая четвёрка
a-shape-open-four = открытую четвёрку
shape-five = пятёрка
a-shape-five = пятёрку
shape-open-line = открытая линия
a-shape-open-line = открытую линию
shape-threat = угроза
a-shape-threat = угрозу выигрыша
shape-double-threat = двойная угроза
a-shape-double-threat = двойную угрозу
shape-line = выигрышная линия
a-shape-line = выигрышную линию
shape-at = { $shape } { $lines }
list-comma = {", "}
list-and = { $first } и { $last }
list-or = { $first } или { $last }
