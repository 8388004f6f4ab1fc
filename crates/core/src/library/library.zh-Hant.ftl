### The library: the Games page and `wuziqi games`.

games-count = { $count } 局
games-connect = { $game }，連 { $connect } 子
games-no-result = 無結果
games-untitled = 未命名的研究
games-continue = 繼續
games-review = 覆盤
games-empty = 還沒有棋譜
games-empty-advice = 你下的每一局都會儲存在這裡。也可以把棋譜檔案拖到本頁，或直接貼上著法。
games-list-empty = 棋譜庫是空的。先下一局，或用 `wuziqi games import 檔案` 匯入。
games-saving-turned-off = 儲存功能已關閉。
games-only-for-now = 對局、匯入和刪除只在本次執行中有效。想保留的棋譜請先匯出。
games-waiting = 程式會不斷重試。在此期間，匯出和備份都會包含尚未儲存的對局。
games-library-failed = 無法使用棋譜庫：{ $cause }。
games-no-such-game = 你的棋譜庫裡沒有這局棋。
games-offline = 連不上五子棋程式，它還在執行嗎？

## Lists

games-column-id = 編號
games-column-date = 日期
games-column-black = 黑方
games-column-white = 白方
games-column-result = 結果
games-column-moves = 手數
games-column-game = 規則
games-column-title = 標題
games-column-level = 難度
games-column-won = 勝
games-column-lost = 負
games-column-drawn = 和
games-column-storage = 佔用
games-column-games = 對局數
games-column-visitor = 訪客
games-scores = 人機戰績
games-scores-note = 只計從空棋盤開始並下完的對局。
games-no-scores = 你還沒有在自選難度下、不用輔助下完過一局。計分對局計入段級位。
games-pages = 分頁
games-page = 第 { $page } / { $pages } 頁
games-page-first = 第一頁
games-page-back = 上一頁
games-page-next = 下一頁
games-page-last = 最後一頁
games-list-page = 第 { $page } / { $pages } 頁，共 { $total } 局。用 --page 翻頁，--all 列出全部。

## Search and filters

games-search = 搜尋棋手、賽事、日期或檔名
games-filters = 篩選
games-any = 不限
games-player = 棋手全名
games-since = 起始日期
games-until = 截止日期
games-source = 來源
games-source-played = 本機對局
games-source-online = 聯機對局
games-source-imported = 匯入
games-source-study = 分析
games-result-won = 獲勝
games-result-lost = 落敗
games-result-black = 黑方勝
games-result-white = 白方勝
games-result-draw = 和棋
games-result-unfinished = 未下完
games-no-match = 沒有符合條件的棋譜。
games-clear = 清除條件
games-search-too-long = 搜尋內容最多 { $count } 個字。
games-bad-date = 日期請寫成 2021-11-07、2021-11 或 2021。
games-bad-level = 難度為 0 到 10。
games-bad-result = 結果只能是 won、lost、black、white、draw 或 unfinished。
games-bad-source = 來源只能是 played、online、imported 或 study。

## Deleting

games-delete = 刪除
games-delete-all = 刪除這 { $count } 局
games-ask-delete = 刪除 { $count } 局？
games-deleted = 已刪除 { games-count }。
games-deleted-cli = { games-deleted }{ $days } 天內可用 `wuziqi games restore` 復原。
games-undo = 復原
games-restore = 恢復
games-restore-all = 還原全部 { $count } 局
games-restored = 已恢復 { games-count }。
games-bin = 最近刪除
games-bin-note = 刪除的棋譜 { $days } 天內可以恢復，之後永久清除。
games-erased = 為騰出空間，已永久清除最早刪除的 { $count } 局。
games-bin-empty = 沒有刪除的棋譜
games-back = 全部棋譜

## Import

games-import = 匯入
games-import-title = 匯入棋譜
games-choose-files = 選擇檔案
games-drop = 或把檔案、資料夾拖到這裡
games-formats = SGF、Piskvork、RenLib、PlayOK、RenjuNet、弈心、著法列表，或本程式的備份
games-paste = 或貼上棋譜
games-pasted = 貼上的內容
games-add = 新增
games-as-in-file = 以檔案為準
games-encoding = 文字編碼
games-detect = 自動識別
games-bad-encoding = 沒有這種編碼。
games-importing = 正在匯入
games-stop = 停止
games-import-stopped = 匯入在此停止。已新增的對局會保留。
games-added = 已新增
games-known = 庫中已有
games-broken = 無法讀取
games-unfit = 有 { $count } 局因空間不足未能加入。
games-remarks = 錯誤與說明
games-files = { $others ->
    [0] { $name }
   *[other] { $name } 及另外 { $others } 個檔案
}
games-imported = 已新增 { $added } 局{ $known ->
    [0] {""}
   *[other] ，{ $known } 局庫中已有
}{ $broken ->
    [0] {""}
   *[other] ，{ $broken } 局無法讀取
}。

## Export

games-export = 匯出
games-format = 格式
games-format-sgf = SGF
games-format-psq = Piskvork（.psq）
games-format-moves = 著法文本
games-format-lib = RenLib（.lib）
games-format-svg = 棋譜圖（SVG）
games-format-png = 棋譜圖（PNG）
games-format-gif = 動畫（GIF）
games-bad-format = 可用的格式有 { $formats }。
games-checking = 正在檢查這種格式能儲存哪些內容…
games-lossless = 這種格式不會丟失任何內容。
games-download = 下載
games-nothing-exported = 沒有可匯出的棋譜，未寫入任何內容。
games-export-kept = 這次匯出會缺少對局，因此原有檔案未作更動。請另選檔案。

## Backups, and visitors' data

backup-download = 下載備份
backup-about = 備份包含你的全部對局、研究、覆盤和解題記錄。匯入它即可還原。
backup-written = 已寫入 { $file }。
backup-is-library = { $file } 就是棋譜庫本身，請另選檔案。
backup-needs-force = { $file } 已存在。請另選檔案，或加上 --force 來取代它。
backup-damaged = 檔案已損壞，已讀取其中可讀的部分。已知無法讀取 { $count } 局。
visitors-none = 沒有訪客儲存過內容。
visitors-unknown = { $name } 不能確定一位訪客。`wuziqi games visitors` 可列出所有訪客。
visitors-removed = 已移除 { $name } 的資料。匯入 { $file } 可以還原；刪除該檔案則徹底清除。

### 儲存對局和繼續對局。

saving-off = 未在儲存：{ $cause }。
saving-read-only = 資料夾無法寫入
saving-disk-full = 磁碟已滿
saving-locked = 棋譜庫被另一個程式佔用
saving-damaged = 棋譜庫檔案已損壞
saving-newer = 棋譜庫來自更新版本的 wuziqi
saving-failed = 棋譜庫無法寫入
saving-rescued = 棋譜庫已損壞，原檔案留存為 { $file }。已轉入新棋譜庫 { $rescued } 局，已知無法讀取 { $lost } 局。
saving-read-around = { $file } 已損壞。可以讀取 { $rescued } 局，已知無法讀取 { $lost } 局。
saving-pairing = { $black } 對 { $white }
saving-refused = 瀏覽器拒絕儲存（例如無痕視窗），離開本頁後對局不會保留
games-color = 執子
games-bad-color = 顏色應為 black 或 white。
games-reached = 只顯示走到該局面的對局。
games-any-position = 顯示全部
games-as-table = 以表格顯示
games-as-boards = 以棋盤顯示
games-choose-folder = 選擇資料夾
