### The names of threats. Each `a-` form is the object of a sentence.

shape-open-three = open three
a-shape-open-three = an open three
shape-double-three = double three
a-shape-double-three = a double three
shape-four = four
a-shape-four = a four
shape-four-three = four-three
a-shape-four-three = a four-three
shape-double-four = double four
a-shape-double-four = a double four
shape-open-four = open four
a-shape-open-four = an open four
shape-five = five
a-shape-five = five

## Where a winning line is not five long

shape-open-line = open line
a-shape-open-line = an open line
shape-threat = threat
a-shape-threat = a threat to win
shape-double-threat = double threat
a-shape-double-threat = a double threat
shape-line = winning line
a-shape-line = a winning line

## Places and lists

shape-at = { $shape } { $lines }
list-comma = {", "}
list-and = { $first } and { $last }
list-or = { $first } or { $last }
