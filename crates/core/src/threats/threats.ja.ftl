# Translated by a language model.

shape-open-three = 活三
a-shape-open-three = 活三
shape-double-three = 三三
a-shape-double-three = 三三
shape-four = 四
a-shape-four = 四
shape-four-three = 四三
a-shape-four-three = 四三
shape-double-four = 四四
a-shape-double-four = 四四
shape-open-four = 達四
a-shape-open-four = 達四
shape-five = 五連
a-shape-five = 五連

shape-open-line = 両端の空いた並び
a-shape-open-line = 両端の空いた並び
shape-threat = リーチ
a-shape-threat = リーチ
shape-double-threat = 両狙い
a-shape-double-threat = 両狙い
shape-line = 勝ちの並び
a-shape-line = 勝ちの並び

shape-at = { $shape }（{ $lines }）
list-comma = 、
list-and = { $first }と{ $last }
list-or = { $first }または{ $last }
