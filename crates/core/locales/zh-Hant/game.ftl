### What every view says about a game.

## Players

color-black = 黑方
color-white = 白方
mark-black = X方
mark-white = O方
seat-you = 你
seat-computer = 電腦
seat-black-mark = X方
seat-white-mark = O方
seat-level = { $level } 級
level = { $level } · { $level ->
    [0] 隨機
    [1] 入門
    [2] 簡單
    [3] 休閒
    [4] 細心
    [5] 穩健
    [6] 敏銳
    [7] 難纏
    [8] 高手
    [9] 強手
   *[10] 最強
}

## Choosing a game

preset-gomoku = 五子棋
preset-standard = 標準五子棋
preset-renju = 連珠（有禁手）
preset-caro = 越南五子棋
preset-tic-tac-toe = 井字棋
preset-custom = 自訂
rule-freestyle = 無禁手
rule-standard = 標準（長連不勝）
rule-renju = 連珠（有禁手）
rule-caro = 越南規則
rule-caro-overline = 越南規則（長連勝）
clock-none = 不限時
clock-control = { $minutes } 分 + { $seconds } 秒
settings-bad-size = 棋盤大小請寫成 15 或 12x9，每邊 3 到 26 路。
settings-bad-rule = 沒有這種規則。
settings-bad-connect = 連子數為 3 到 6：請寫一個數，或像 4,5,5,5 這樣寫四個。
settings-bad-player = 棋手須為真人，或 0 到 10 級的電腦。
settings-bad-clock = 用時請寫成 5m 或 5m+3s，須大於零且不超過 24h。
settings-renju-five = 連珠規則只能是五子連線。
settings-no-line-fits = 棋盤太小，連不成這麼長的線。

## The rule in plain words. $count is the word that `count` gives.

count = { $count ->
    [3] 三
    [4] 四
    [5] 五
   *[6] 六
}
rules-freestyle = 連成{ $count }子或更多即勝
rules-standard = 恰好連成{ $count }子獲勝，長連不算
rules-renju = 連成{ $count }子獲勝；黑方有禁手：三三（雙活三）、四四（衝四、活四都算）、長連
rules-caro = 恰好連成{ $count }子獲勝，兩端被堵不算
rules-caro-overline = 連成{ $count }子獲勝，兩端被堵不算；長連必勝
rules-lengths = 橫向{ $across }子、縱向{ $up }子或斜向{ $rising }子
rules-lengths-four = 橫向{ $across }子、縱向{ $up }子、右上斜{ $rising }子或右下斜{ $falling }子
rules-mixed = { $rule ->
   *[freestyle] 至少連成{ $lengths }即勝
    [standard] 恰好連成{ $lengths }獲勝，長連不算
    [caro] 恰好連成{ $lengths }獲勝，兩端被堵不算
    [caro-overline] 連成{ $lengths }獲勝，兩端被堵不算；長連必勝
}

## During a game

status-turn = 輪到{ $color }
status-your-turn = 輪到你了（{ $color }）
status-thinking = { $color }思考中…
move-pass = 停一手
played-stone = { $color }下在 { $point }。
played-pass = { $color }停一手。
hint = 提示：{ $move }
hint-thinking = 正在尋找提示…
draw-offered = { $color }提和。
notice-draw-declined = 對方不同意和棋。
notice-search-failed = 電腦沒有找到著法，請再試一次。
near-win-overline = { $count } 子相連是長連，按本局規則不算勝。
near-win-blocked = 這 { $count } 子兩端都被堵住，不算勝。
foul-overline = 長連
foul-double-four = 四四
foul-double-three = 三三

## The end

result-win = { $color }勝
result-draw = 和棋
ending-line = 從 { $from } 到 { $to } 連成 { $count } 子。
ending-foul = { $loser }下了禁手。
ending-resignation = { $loser }認輸。
ending-timeout = { $loser }超時。
ending-board-full = 棋盤已下滿。
ending-both-passed = 雙方連續停一手。
ending-agreement = 雙方同意和棋。

## Actions

action-undo = 悔棋
action-redo = 重做
action-hint = 提示
action-pass = 停一手
action-move-now = 立即落子
action-resign = 認輸
action-offer-draw = 提和
action-accept-draw = 同意
action-decline-draw = 拒絕
action-play-again = 再來一局
action-close = 關閉

## Why a command changed nothing

refusal-occupied = { $point } 已經有棋子了。
refusal-off-board = 那裡在棋盤之外。
refusal-forbidden = { $point } 是黑方的{ $foul }禁手。
refusal-game-over = 對局已經結束。
refusal-not-your-turn = 還沒輪到你。
refusal-pass-not-allowed = 只有連珠規則可以停一手。
refusal-pass-too-early = 前三手不能停一手。
refusal-nothing-to-undo = 沒有可以悔的棋。
refusal-nothing-to-redo = 沒有可以重做的棋。
refusal-not-thinking = 現在不是電腦走棋。
refusal-draw-already-offered = 已經提和了。
refusal-no-draw-offer = 沒有人提和。
refusal-not-playing = 雙方都由電腦執子。
refusal-table-closed = 這局棋已經關閉。
