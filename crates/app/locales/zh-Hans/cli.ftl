### What the commands say around their results.

no-desktop = 没有找到桌面环境，改在终端里下棋。想用浏览器，请运行 `wuziqi serve`。
positions-from-keyboard = 每行输入一个局面，例如 h8i9j10。按 Ctrl+D 结束。

analysis-heading = { $color }的最佳着法及胜率：
analysis-win = （{ $moves } 手内胜）
analysis-loss = （{ $moves } 手内负）
analysis-effort = 深度 { $depth }，{ $nodes } 个节点。

solve-win = { $color }必胜：{ $line }
solve-loss = { $color }必败：{ $line }
solve-draw = 双方走对则和棋。{ $color }可下 { $line }。
solve-no-fours = { $color }没有连续冲四胜（VCF）。
solve-no-threats = { $color }没有连续进攻胜（VCT）。
solve-no-win = { $color }没有必胜的下法。
solve-unknown = 未能证明任何结果。可以加大 --time 或 --hash 再试。
