# Translated by a language model.

shape-open-three = 열린 3
a-shape-open-three = 열린 3을
shape-double-three = 3·3
a-shape-double-three = 3·3을
shape-four = 4
a-shape-four = 4를
shape-four-three = 4·3
a-shape-four-three = 4·3을
shape-double-four = 4·4
a-shape-double-four = 4·4를
shape-open-four = 열린 4
a-shape-open-four = 열린 4를
shape-five = 5목
a-shape-five = 5목을

shape-open-line = 열린 줄
a-shape-open-line = 열린 줄을
shape-threat = 위협
a-shape-threat = 승리 위협을
shape-double-threat = 이중 위협
a-shape-double-threat = 이중 위협을
shape-line = 이기는 줄
a-shape-line = 이기는 줄을

shape-at = { $shape }({ $lines })
list-comma = {", "}
list-and = { $first }, { $last }
list-or = { $first } 또는 { $last }
