### "How to play". Each chapter has a title, a task, and the idea behind it.

learn-title = 五子棋入門
learn-again = 重來
learn-next = 下一節
learn-play = 開始下棋
learn-offline = 連不上五子棋程式，它還在執行嗎？

learn-five-title = 五子連珠為勝
learn-five-task = 你執黑。請下出獲勝的一手。
learn-five-idea = 黑先白後，雙方輪流在空的交叉點上落子。棋子落下後不再移動，也不會被吃掉。先在橫、豎或斜線上連成五子的一方獲勝。無禁手規則下，六子以上的長連也算勝；標準規則下只有恰好五連才算。
learn-four-title = 衝四必須擋
learn-four-task = 白方再下一子就成五了。請擋住它。
learn-four-idea = 再下一子就能成五的棋形叫衝四，中間隔一個空位也算。除非自己能立即成五，否則必須馬上擋住。所以衝四是先手：對方只能應一手，接著又輪到你。
learn-open-four-title = 活四必勝
learn-open-four-task = 先做成活四，再取勝。
learn-open-four-idea = 四子相連、兩端都有空位的棋形叫活四。對方只能擋住一端，你在另一端就能成五。
learn-open-three-title = 擋住活三
learn-open-three-task = 白方有一個活三。請擋住它。
learn-open-three-idea = 再下一子就能成為活四的棋形叫活三。等它成了活四就來不及了，所以現在就要擋。中間隔一個空位的跳三（●●·●）同樣危險。初學者輸棋，多半是因為漏看了活三。
learn-four-three-title = 四三取勝
learn-four-three-task = 白方有活三，但你可以更快。請取勝。
learn-four-three-idea = 單獨一個威脅總會被擋住，所以要用一手棋同時做出兩個。一子同時形成衝四和活三，叫四三。對方擋衝四的時候，活三還在，下一手就成了活四。
learn-fouls-title = 連珠的禁手
learn-fouls-task = 請找出黑方的三個禁手點。
learn-fouls-idea = 先行的優勢很大，所以連珠規則禁止黑方下三種棋：一子同時形成兩個活三（三三）、兩個四（四四），或六子以上相連（長連）。四三不是禁手，恰好成五則一律算勝。白方沒有禁手。

## Answers

learn-going = 好棋。
learn-missed = 不是這裡，換一個點試試。
learn-done = 做得好！
learn-found = 已找到 { $found } 個，共 { $all } 個。
learn-makes = { $point } 形成{ $shape }。
learn-blocks = { $point } 擋住了{ $shape }。
learn-idle = { $point } 既沒有形成威脅，也沒有擋住威脅。
learn-allowed = { $point } 不是禁手。
learn-white-makes = 白方下在 { $point }，形成{ $shape }。
learn-white-blocks = 白方擋在 { $point }。
learn-keeps = 你還有{ $shape }，請繼續。
