### The names of threats. Each `a-` form is the object of a sentence.

shape-open-three = 活三
a-shape-open-three = 活三
shape-double-three = 雙活三
a-shape-double-three = 雙活三
shape-four = 衝四
a-shape-four = 衝四
shape-four-three = 四三
a-shape-four-three = 四三
shape-double-four = 雙四
a-shape-double-four = 雙四
shape-open-four = 活四
a-shape-open-four = 活四
shape-five = 五連
a-shape-five = 五連

## Where a winning line is not five long

shape-open-line = 活線
a-shape-open-line = 活線
shape-threat = 威脅
a-shape-threat = 威脅
shape-double-threat = 雙重威脅
a-shape-double-threat = 雙重威脅
shape-line = 連線
a-shape-line = 連線

## Places and lists

shape-at = { $shape }（{ $lines }）
list-comma = 、
list-and = { $first }、{ $last }
list-or = { $first } 或 { $last }
