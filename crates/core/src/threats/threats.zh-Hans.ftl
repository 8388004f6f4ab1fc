### The names of threats. Each `a-` form is the object of a sentence.

shape-open-three = 活三
a-shape-open-three = 活三
shape-double-three = 双活三
a-shape-double-three = 双活三
shape-four = 冲四
a-shape-four = 冲四
shape-four-three = 四三
a-shape-four-three = 四三
shape-double-four = 双四
a-shape-double-four = 双四
shape-open-four = 活四
a-shape-open-four = 活四
shape-five = 五连
a-shape-five = 五连

## Where a winning line is not five long

shape-open-line = 活线
a-shape-open-line = 活线
shape-threat = 威胁
a-shape-threat = 威胁
shape-double-threat = 双重威胁
a-shape-double-threat = 双重威胁
shape-line = 连线
a-shape-line = 连线

## Places and lists

shape-at = { $shape }（{ $lines }）
list-comma = 、
list-and = { $first }、{ $last }
list-or = { $first } 或 { $last }
