### What the commands say around their results.

no-desktop = 沒有找到桌面環境，改在終端機裡下棋。想用瀏覽器，請執行 `wuziqi serve`。
positions-from-keyboard = 每行輸入一個局面，例如 h8i9j10。按 Ctrl+D 結束。

analysis-heading = { $color }的最佳著法及勝率：
analysis-win = （{ $moves } 手內勝）
analysis-loss = （{ $moves } 手內負）
analysis-effort = 深度 { $depth }，{ $nodes } 個節點。

solve-win = { $color }必勝：{ $line }
solve-loss = { $color }必敗：{ $line }
solve-draw = 雙方走對則和棋。{ $color }可下 { $line }。
solve-no-fours = { $color }沒有連續衝四勝（VCF）。
solve-no-threats = { $color }沒有連續進攻勝（VCT）。
solve-no-win = { $color }沒有必勝的下法。
solve-unknown = 未能證明任何結果。可以加大 --time 或 --hash 再試。
