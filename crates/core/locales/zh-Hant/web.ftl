### What the browser game and its server say.

## The server

serve-running = 五子棋已在上面的網址執行。按 Ctrl+C 停止。
serve-no-browser = 無法啟動瀏覽器，請自行開啟上面的網址。

## Every page

web-settings = 設定
web-menu = 選單
web-language = 語言
web-setting-numbers = 顯示手數
web-setting-sound = 落子音效
web-setting-confirm = 觸控落子需確認
web-new-game = 新對局
web-close-game = 關閉對局
web-not-found = 找不到頁面
web-no-such-page = 這個網址沒有對應的頁面。
web-bad-request = 網址或表單中有無法辨識的內容。請檢查連結，或從首頁重新開始。
web-no-such-game = 這盤棋已關閉或刪除，或者屬於另一個瀏覽器。

## The home page

web-game = 玩法
web-about-gomoku = 無禁手，長連也算勝
web-about-standard = 恰好五連，長連不算
web-about-renju = 禁三三、四四、長連
web-about-caro = 兩端被堵的五連不算
web-about-tic-tac-toe = 3 × 3，三子連線
web-about-custom = 19 路或任意棋盤
web-size = 棋盤（19 或 12x9）
web-connect = 連子數（5 或 4,5,5,5）
web-connect-order = 四個數依序為橫向、縱向、右上斜、右下斜。
web-rule = 規則
web-opponent = 對手
web-friend = 朋友
web-clock = 用時
web-level = 難度
web-your-color = 先後手
web-first = 先手
web-second = 後手
web-random = 猜先
web-play = 開始對局
web-continue = 繼續：{ $pairing }
web-move-count = { $count } 手
web-older-games = 更早的未完對局
web-too-many-games = 你已有 { $limit } 局棋未關閉，達到上限。請先下完或關閉一局。
web-server-full = 伺服器的對局已滿，請稍後再試。

## A game

web-board = 棋盤
web-moves = 棋譜
web-no-moves = 尚未落子
web-player-black = 先手
web-player-white = 後手
web-won = 勝
web-place-at = 落子於 { $point }
web-forbidden = 禁手
web-taken-back = 已悔棋。
web-draw = 提和
web-restart = 重新開始
web-keep-playing = 繼續下
web-ask-resign = 確定認輸嗎？
web-ask-restart = 放下這一局，重新開始？
web-ask-close = 這局還沒下完，確定關閉嗎？
web-offline = 連不上五子棋程式，它還在執行嗎？正在重試…
web-too-many-sockets = 這局棋開啟的視窗太多了。
web-key-space = 空白鍵
web-key-move = 移動
web-key-place = 落子
web-key-center = 回到中心
web-key-undo = 悔棋
web-key-hint = 提示
