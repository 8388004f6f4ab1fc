words-solution = 答案 正解
words-retry = 重來
words-next = 下一題 跳過

words-say = 說
words-mute = 靜音
words-claim = 申請

words-review = 覆盤

### The terminal's two views.
## The menu

menu-tagline = 和朋友或電腦下一盤
menu-game = 棋類
menu-rule = 規則
menu-size = 棋盤
menu-height = 高度
menu-connect = 連子數
menu-across = 橫向
menu-up = 縱向
menu-rising = 右上斜
menu-falling = 右下斜
menu-opponent = 對手
menu-computer = 電腦
menu-friend = 朋友
menu-level = 難度
menu-color = 你執
menu-moves-first = { $color }（先手）
menu-clock = 用時
menu-language = 語言
menu-start = 開始
menu-browser = 想用瀏覽器下棋：wuziqi serve

## The full screen

key-space = 空白鍵
key-backspace = 退格
help-choose = 選擇
help-change = 更改
help-move = 移動
help-place = 落子
help-center = 置中
help-draw = 提和
help-restart = 重開
help-menu = 選單
help-quit = 離開
help-keys = 按鍵
screen-moves = 棋譜
screen-too-small = 請把視窗調大一些。
screen-yes = 是
screen-no = 否
ask-again = 再來一局？
ask-leave = 這一局沒有儲存。仍要離開？

## Plain text

plain-welcome = 五子棋：輸入序號作答，按 Enter 取預設值，或直接輸入 h8 這樣的座標開局。
plain-choose = 請選擇 1-{ $last } [1]：
plain-ask-size = 棋盤大小，3 到 26，如 19 或 12x9 [15]：
plain-ask-connect = 連子數，3 到 6，如 4 或 4,5,5,5 [5]：
plain-ask-level = 難度，0（隨機）到 10（最強）[5]：
plain-intro = 請先輸入列（橫）、再輸入欄（直），或輸入 { $point } 這樣的座標。輸入 help 查看指令。
plain-ask-row = { $status }。列（1-{ $last }）：
plain-ask-column = 欄（1-{ $last } 或 a-{ $letter }）：
plain-ask-again = 再來一局？(y/n)
plain-ask-draw = { $color }同意嗎？(y/n)
plain-no-row = 超出棋盤：列號是 1 到 { $last }。
plain-no-column = 超出棋盤：欄號是 1 到 { $last }，或 a 到 { $letter }。
plain-unknown = 「{ $typed }」不是有效的輸入。
plain-empty = 沒有輸入內容。
plain-too-long = 這一行太長了。
plain-not-text = 這一行不是 UTF-8 文字。
plain-forbidden = 禁手點（!）：{ $points }
plain-foul-lines = 構成禁手的線：{ $lines }
plain-help =
    h3、3 8 或 3,8   下在第 3 列第 8 欄（h）
    undo   悔棋      退回一步
    redo   恢復      恢復悔掉的棋
    hint   提示      請電腦推薦一步
    threats 威脅     每回合列出活三和衝四，或不再列出
    now    立即落子  讓電腦馬上走
    pass   停一手    僅限連珠規則
    draw   提和      提議和棋
    resign 認輸      認輸結束本局
    review 覆盤      對局結束後，找出勝負的轉折
    again  再來一局  重新開始
    board  棋盤      顯示規則、棋盤和用時
    lang   語言      lang en、zh-Hans、zh-Hant、ja、ko、vi、ru
    quit   離開      離開遊戲

## What can be typed for each command: lower case, separated by spaces. Two typed words are joined.

words-undo = 悔棋
words-redo = 恢復 重做
words-hint = 提示
words-pass = 停一手
words-now = 立即落子
words-resign = 認輸
words-draw = 提和 和棋
words-again = 再來一局 重開
words-yes = 是 好 同意
words-no = 否 不 拒絕
words-language = 語言
words-board = 棋盤
words-help = 說明
words-quit = 離開

opening-ask-choice = { $status }（1-{ $last }）：
opening-legend-allowed = 可落子處：*
opening-legend-excluded = 不可落子處：#
opening-legend-offers = 打點（?）：{ $points }

saving-again = 對局已恢復儲存。
saving-none-unfinished = 沒有可以繼續的對局
saving-not-played = 棋譜庫中沒有在這裡下的第 { $game } 局
plain-continue = 輸入「繼續」接著下上一局：{ $game }
words-continue = 繼續

aid-threats-help = 威脅
aid-threats-on = 已顯示活三和衝四。
aid-threats-off = 不再顯示活三和衝四。
words-threats = 威脅

aid-try-level-plain = 輸入「難度」改為難度 { $level }。
aid-no-suggestion = 目前沒有建議的難度。
words-level = 難度
help-type = 輸入座標
screen-typed-point = 座標：{ $point }
