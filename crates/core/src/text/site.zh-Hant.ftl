### What the browser game and its server say.
## The server
## Every page

web-settings = 設定
web-menu = 選單
web-language = 語言
web-translated-by-model = 本譯文由語言模型翻譯。
web-scheme = 外觀
web-scheme-system = 自動
web-scheme-light = 淺色
web-scheme-dark = 深色
web-theme-wood = 木紋
web-theme-paper = 宣紙
web-theme-celadon = 青瓷
web-stones = 棋子
web-stones-polished = 光面
web-stones-flat = 平面
web-stones-jade = 玉石
web-setting-numbers = 顯示手數
web-setting-sound = 落子音效
web-setting-vibration = 震動
web-setting-confirm = 觸控落子需確認
web-new-game = 新對局
web-close-game = 關閉對局
web-not-found = 找不到頁面
web-no-such-page = 這個網址沒有對應的頁面。
web-bad-request = 網址或表單中有無法辨識的內容。請檢查連結，或從首頁重新開始。
web-no-such-game = 這盤棋已關閉或刪除，或者屬於另一個瀏覽器。

## The home page

web-size = 棋盤（19 或 12x9）
web-connect = 連子數（5 或 4,5,5,5）
web-rule = 規則
web-level = 難度
web-play = 開始對局
web-resume = 繼續對局
web-change = 變更
web-unreachable = 連不上五子棋程式。請確認它在執行，然後再試一次。
web-continue = 繼續：{ $pairing }
web-move-count = { $count } 手
web-server-full = 伺服器的對局已滿，請稍後再試。

## A game

web-board = 棋盤
web-tap-again = 再點一次落子
web-moves = 棋譜
web-won = 勝
web-forbidden = 禁手
web-offline = 連不上五子棋程式，它還在執行嗎？正在重試…

### What many pages share: the sections of the site, and the buttons that walk through moves.

site-sections = 欄目
site-play = 對弈
site-games = 棋譜
site-analyse = 分析
site-puzzles = 習題
site-learn = 入門
site-step-first = 回到開頭
site-step-back = 上一手
site-step-forward = 下一手
site-step-last = 跳到最後
