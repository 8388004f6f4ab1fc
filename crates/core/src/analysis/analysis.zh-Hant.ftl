### What the analysis board says.

study-heading = 分析棋盤
study-loading = 正在開啟…
study-no-such-game = 這局棋已被刪除，或屬於另一個瀏覽器。
study-unread = 無法讀取棋譜庫：{ $cause }
study-continue = 繼續對局
study-review = 覆盤
study-more = 更多
study-keys = ← → 逐手進退，↑ ↓ 切換變化。Shift 加方向鍵叫出棋盤游標，空白鍵落子。

## The moves

study-no-moves = 在棋盤上替雙方落子，或貼上棋譜。
study-main-line = 主線
study-has-comment = 有註解
study-comment = 為這個局面寫註解
study-promote = 設為主線
study-delete = 刪除此手
study-deleted = 已刪除 { $count } 手。復原即可取回。
study-undo = 復原
study-redo = 恢復
study-game-stays = 對局的著法保持原樣。要更動，請先另存為研究。
study-left-game = 這是一個新棋盤，原對局保持不變。
study-text-too-long = 太長了，最多 { $limit } 個字。
study-bad-move = 第 { $number } 手（{ $move }）不能下。{ $why }
study-bad-stone = { $point } 的棋子不能擺。{ $why }
study-two-winners = 雙方都已連成獲勝的一線，請拿掉一子。
study-bad-position = 局面裡不能有「{ $found }」。著法請寫成 h8i9j10 這樣。

## The engine. $moves counts the winner's own moves.

study-engine = 引擎
study-chances = { $color }勝率 · 深度 { $depth }
study-wins-in = { $moves } 步勝
study-loses-in = { $moves } 步負
study-find-win = 算殺
study-solving = 正在算殺…
study-add-line = 加入棋譜
study-found-win = 已證明：{ $color }必勝。
study-found-loss = 已證明：{ $color }無殺，{ $other }必勝。
study-found-draw = 已證明：{ $color }無殺，雙方走對則和棋。
study-found-no-win = 已證明：{ $color }沒有必勝的下法。
study-found-no-threats = { $color }沒有連續活三、衝四的殺法（VCT），但不排除更慢的勝法。
study-found-nothing = 限定時間內沒有算出結果，仍可能有殺。

## The library

study-save = 存為研究
study-saving = 正在儲存…
study-saved = 已儲存
study-of-game = 研究：{ $game }
study-kept-for-now = 保留到程式結束為止
study-rename = 為研究命名
study-title = 名稱
study-versions = 歷史版本
study-versions-note = 每個版本保留 30 天。回到舊版本後仍可復原。
study-no-versions = 沒有更早的版本。
study-version-gone = 該版本已不再保留。

## Other boards

study-play-from-here = 從這裡開始下
study-you-play = 你執
study-set-up = 擺棋
study-set-up-help = 點空位擺子，點棋子拿掉。
study-set-up-place = 擺放
study-set-up-turn = 輪到
study-finish-set-up = 請先按「完成」或「取消」，再貼上。
study-clear = 清空
study-cancel = 取消
study-done = 完成
study-open = 開啟
study-new-board = 新棋盤或規則
study-keep-stones = 保留棋子
study-paste = 貼上棋譜
study-paste-help = 著法、SGF 或其他文字棋譜
study-paste-too-long = 內容太長，最多貼上 1 MB。請到棋譜頁匯入。
study-paste-more-games = 這是多局棋中的第一局。要全部保留，請到棋譜頁匯入。
study-labels = 標記與評價
study-label-help = 點選位置以新增或刪除標記：
study-mark = 上一手的評價
study-copy = 複製著法
study-copied = 已複製：
study-edited-meanwhile = 研究剛在另一個視窗被修改，請重試。
study-transform = 旋轉、翻轉或平移
study-rotate = 旋轉
study-mirror = 翻轉
study-left = 左移
study-up = 上移
study-down = 下移
study-right = 右移
study-cannot-move = 這樣會把棋子或標記移出棋盤，或改變規則。
