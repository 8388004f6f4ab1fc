### What the explorer says, and the making of books.

explorer-title = 局面查詢
explorer-no-games = 沒有對局
explorer-move = 著法
explorer-indexing = 正在為棋譜庫建立索引，還剩 { $count } 份。
book-make = 合併成譜
book-depth = 每條變化取幾手（預設全部）
book-about = 把表格中勾選的棋譜合併成一份新研究；未勾選則合併列出的全部 { $count } 份。原棋譜不變。
book-title = { $count } 份棋譜的合併譜
book-made = 已把 { $count } 份棋譜合併為研究 { $id }。
book-left-out = 有 { $count } 份未合併：規則或起始局面不同，或超出了一份譜的容量。
