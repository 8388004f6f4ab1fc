# Translated by a language model.

shape-open-three = ba mở
a-shape-open-three = ba mở
shape-double-three = nước đôi 3-3
a-shape-double-three = nước đôi 3-3
shape-four = nước bốn
a-shape-four = nước bốn
shape-four-three = nước đôi 4-3
a-shape-four-three = nước đôi 4-3
shape-double-four = nước đôi 4-4
a-shape-double-four = nước đôi 4-4
shape-open-four = bốn mở
a-shape-open-four = bốn mở
shape-five = hàng năm quân
a-shape-five = hàng năm quân
shape-open-line = hàng mở
a-shape-open-line = hàng mở
shape-threat = nước dọa
a-shape-threat = nước dọa thắng
shape-double-threat = nước đôi
a-shape-double-threat = nước đôi
shape-line = hàng thắng
a-shape-line = hàng thắng
shape-at = { $shape } ({ $lines })
list-comma = {", "}
list-and = { $first } và { $last }
list-or = { $first } hoặc { $last }
