### What the explorer says, and the making of books.

explorer-title = 局面查询
explorer-no-games = 没有对局
explorer-move = 着法
explorer-indexing = 正在为棋谱库建立索引，还剩 { $count } 份。
book-make = 合并成谱
book-depth = 每条变化取几手（默认全部）
book-about = 把表格中勾选的棋谱合并成一份新研究；未勾选则合并列出的全部 { $count } 份。原棋谱不变。
book-title = { $count } 份棋谱的合并谱
book-made = 已把 { $count } 份棋谱合并为研究 { $id }。
book-left-out = 有 { $count } 份未合并：规则或起始局面不同，或超出了一份谱的容量。
