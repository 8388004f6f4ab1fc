### "How to play". Each chapter has a title, a task, and the idea behind it.

learn-title = 五子棋入门
learn-again = 重来
learn-next = 下一节
learn-play = 开始下棋
learn-offline = 连不上五子棋程序，它还在运行吗？

learn-five-title = 五子连珠为胜
learn-five-task = 你执黑。请下出获胜的一手。
learn-five-idea = 黑先白后，双方轮流在空的交叉点上落子。棋子落下后不再移动，也不会被吃掉。先在横、竖或斜线上连成五子的一方获胜。无禁手规则下，六子以上的长连也算胜；标准规则下只有恰好五连才算。
learn-four-title = 冲四必须挡
learn-four-task = 白方再下一子就成五了。请挡住它。
learn-four-idea = 再下一子就能成五的棋形叫冲四，中间隔一个空位也算。除非自己能立即成五，否则必须马上挡住。所以冲四是先手：对方只能应一手，接着又轮到你。
learn-open-four-title = 活四必胜
learn-open-four-task = 先做成活四，再取胜。
learn-open-four-idea = 四子相连、两端都有空位的棋形叫活四。对方只能挡住一端，你在另一端就能成五。
learn-open-three-title = 挡住活三
learn-open-three-task = 白方有一个活三。请挡住它。
learn-open-three-idea = 再下一子就能成为活四的棋形叫活三。等它成了活四就来不及了，所以现在就要挡。中间隔一个空位的跳三（●●·●）同样危险。初学者输棋，多半是因为漏看了活三。
learn-four-three-title = 四三取胜
learn-four-three-task = 白方有活三，但你可以更快。请取胜。
learn-four-three-idea = 单独一个威胁总会被挡住，所以要用一手棋同时做出两个。一子同时形成冲四和活三，叫四三。对方挡冲四的时候，活三还在，下一手就成了活四。
learn-fouls-title = 连珠的禁手
learn-fouls-task = 请找出黑方的三个禁手点。
learn-fouls-idea = 先行的优势很大，所以连珠规则禁止黑方下三种棋：一子同时形成两个活三（三三）、两个四（四四），或六子以上相连（长连）。四三不是禁手，恰好成五则一律算胜。白方没有禁手。

## Answers

learn-going = 好棋。
learn-missed = 不是这里，换一个点试试。
learn-done = 做得好！
learn-found = 已找到 { $found } 个，共 { $all } 个。
learn-makes = { $point } 形成{ $shape }。
learn-blocks = { $point } 挡住了{ $shape }。
learn-idle = { $point } 既没有形成威胁，也没有挡住威胁。
learn-allowed = { $point } 不是禁手。
learn-white-makes = 白方下在 { $point }，形成{ $shape }。
learn-white-blocks = 白方挡在 { $point }。
learn-keeps = 你还有{ $shape }，请继续。
