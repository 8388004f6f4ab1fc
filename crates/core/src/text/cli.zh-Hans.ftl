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
hash-too-large = --hash { $size } 所需的内存超出了系统给本进程的限额。请减小 --hash，或放宽内存限制。

overwrite-needs-force = { $file } 里已有棋谱，未作改动。请另选文件，或加上 --force 来替换它。
overwrite-library = { $file } 是棋谱库或其他数据库，未作改动。请另选文件。
overwrite-changed = { $file } 在此期间被其他程序保存过，现保留那次保存的内容。
overwrite-other-games = { $file } 未作改动，否则其中的其他对局会丢失。请写入另一个文件。
overwrite-broken-games = { $file } 未作改动，否则其中损坏的对局会丢失。请写入另一个文件。
overwrite-unread-parts = { $file } 未作改动，否则其中未能读取的内容会丢失。请写入另一个文件。
overwrite-unheld-parts = { $file } 未作改动，因为该格式存不下其中的全部内容。请写入另一个文件。

serve-already-running = 已有 wuziqi 在使用这个棋谱库，地址见上。
serve-other-flags = 已有 wuziqi 在使用这个棋谱库，地址见上，但它没有使用 { $flags }。请先停止它，或把 WUZIQI_HOME 设为另一个文件夹。
serve-other-unreachable = 另一个 wuziqi 服务器正在使用这个棋谱库，但其地址未知或没有响应。请先停止它，或把 WUZIQI_HOME 设为另一个文件夹。
serve-token-not-kept = 暂时无法保存所有者令牌（{ $cause }）。文件夹一旦可以写入就会保存。

serve-running = 五子棋已在上面的地址运行。按 Ctrl+C 停止。
serve-no-browser = 无法启动浏览器，请自行打开上面的地址。

saving-unusable = 无法使用 { $path }（{ $cause }）。一旦可以使用，对局就会保存。
saving-left = 有 { $count } 局未能存入棋谱库，现保存在 { $detail }，下次启动时会自动加入。
saving-left-elsewhere = 有 { $count } 局未能存入棋谱库。要加入它们，请运行：wuziqi games import { $detail }
saving-lost = 有 { $count } 局无处保存（{ $detail }）。
solve-progress = { $time } · 节点：{ $nodes } · 已证明的局面：{ $count }
solve-refuted = 已破解的防守：{ $done } / { $all }
solve-no-tree = 没有证明出结果，因此没有写出证明树。
solve-part-of-tree = 证明树没有列出全部防守：证明太大，或来自穷举。
solve-legend = { "=" } 能防住，- 必败，? 未知。
