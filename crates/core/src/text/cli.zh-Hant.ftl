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
hash-too-large = --hash { $size } 所需的記憶體超出了系統給本程序的限額。請減小 --hash，或放寬記憶體限制。

overwrite-needs-force = { $file } 裡已有棋譜，未作更動。請另選檔案，或加上 --force 來取代它。
overwrite-library = { $file } 是棋譜庫或其他資料庫，未作更動。請另選檔案。
overwrite-changed = { $file } 在此期間被其他程式儲存過，現保留那次儲存的內容。
overwrite-other-games = { $file } 未作更動，否則其中的其他對局會遺失。請寫入另一個檔案。
overwrite-broken-games = { $file } 未作更動，否則其中損壞的對局會遺失。請寫入另一個檔案。
overwrite-unread-parts = { $file } 未作更動，否則其中未能讀取的內容會遺失。請寫入另一個檔案。
overwrite-unheld-parts = { $file } 未作更動，因為該格式存不下其中的全部內容。請寫入另一個檔案。

serve-already-running = 已有 wuziqi 在使用這個棋譜庫，網址見上。
serve-other-flags = 已有 wuziqi 在使用這個棋譜庫，網址見上，但它沒有使用 { $flags }。請先停止它，或把 WUZIQI_HOME 設為另一個資料夾。
serve-other-unreachable = 另一個 wuziqi 伺服器正在使用這個棋譜庫，但其網址未知或沒有回應。請先停止它，或把 WUZIQI_HOME 設為另一個資料夾。
serve-token-not-kept = 暫時無法儲存擁有者權杖（{ $cause }）。資料夾一旦可以寫入就會儲存。

serve-running = 五子棋已在上面的網址執行。按 Ctrl+C 停止。
serve-no-browser = 無法啟動瀏覽器，請自行開啟上面的網址。

saving-unusable = 無法使用 { $path }（{ $cause }）。一旦可以使用，對局就會儲存。
saving-left = 有 { $count } 局未能存入棋譜庫，現儲存在 { $detail }，下次啟動時會自動加入。
saving-left-elsewhere = 有 { $count } 局未能存入棋譜庫。要加入它們，請執行：wuziqi games import { $detail }
saving-lost = 有 { $count } 局無處儲存（{ $detail }）。
solve-progress = { $time } · 節點：{ $nodes } · 已證明的局面：{ $count }
solve-refuted = 已破解的防守：{ $done } / { $all }
solve-no-tree = 沒有證明出結果，因此沒有寫出證明樹。
solve-part-of-tree = 證明樹沒有列出全部防守：證明太大，或來自窮舉。
solve-legend = { "=" } 能防住，- 必敗，? 未知。
