### What every view says about a game.

## Players

color-black = 黑方
color-white = 白方
mark-black = X方
mark-white = O方
seat-you = 你
seat-computer = 电脑
seat-black-mark = X方
seat-white-mark = O方
seat-level = { $level } 级
level = { $level } · { $level ->
    [0] 随机
    [1] 入门
    [2] 简单
    [3] 休闲
    [4] 细心
    [5] 稳健
    [6] 敏锐
    [7] 难缠
    [8] 高手
    [9] 强手
   *[10] 最强
}

## Choosing a game

preset-gomoku = 五子棋
preset-standard = 标准五子棋
preset-renju = 连珠（有禁手）
preset-caro = 越南五子棋
preset-tic-tac-toe = 井字棋
preset-custom = 自定义
rule-freestyle = 无禁手
rule-standard = 标准（长连不胜）
rule-renju = 连珠（有禁手）
rule-caro = 越南规则
rule-caro-overline = 越南规则（长连胜）
clock-none = 不限时
clock-control = { $minutes } 分 + { $seconds } 秒
settings-bad-size = 棋盘大小请写成 15 或 12x9，每边 3 到 26 路。
settings-bad-rule = 没有这种规则。
settings-bad-connect = 连子数为 3 到 6：请写一个数，或像 4,5,5,5 这样写四个。
settings-bad-player = 棋手须为真人，或 0 到 10 级的电脑。
settings-bad-clock = 用时请写成 5m 或 5m+3s，须大于零且不超过 24h。
settings-renju-five = 连珠规则只能是五子连线。
settings-no-line-fits = 棋盘太小，连不成这么长的线。

## The rule in plain words. $count is the word that `count` gives.

count = { $count ->
    [3] 三
    [4] 四
    [5] 五
   *[6] 六
}
rules-freestyle = 连成{ $count }子或更多即胜
rules-standard = 恰好连成{ $count }子获胜，长连不算
rules-renju = 连成{ $count }子获胜；黑方有禁手：三三（双活三）、四四（冲四、活四都算）、长连
rules-caro = 恰好连成{ $count }子获胜，两端被堵不算
rules-caro-overline = 连成{ $count }子获胜，两端被堵不算；长连必胜
rules-lengths = 横向{ $across }子、纵向{ $up }子或斜向{ $rising }子
rules-lengths-four = 横向{ $across }子、纵向{ $up }子、右上斜{ $rising }子或右下斜{ $falling }子
rules-mixed = { $rule ->
   *[freestyle] 至少连成{ $lengths }即胜
    [standard] 恰好连成{ $lengths }获胜，长连不算
    [caro] 恰好连成{ $lengths }获胜，两端被堵不算
    [caro-overline] 连成{ $lengths }获胜，两端被堵不算；长连必胜
}

## During a game

status-turn = 轮到{ $color }
status-your-turn = 轮到你了（{ $color }）
status-thinking = { $color }思考中…
move-pass = 停一手
played-stone = { $color }下在 { $point }。
played-pass = { $color }停一手。
hint = 提示：{ $move }
hint-thinking = 正在寻找提示…
draw-offered = { $color }提和。
notice-draw-declined = 对方不同意和棋。
notice-search-failed = 电脑没有找到着法，请再试一次。
near-win-overline = { $count } 子相连是长连，按本局规则不算胜。
near-win-blocked = 这 { $count } 子两端都被堵住，不算胜。
foul-overline = 长连
foul-double-four = 四四
foul-double-three = 三三

## The end

result-win = { $color }胜
result-draw = 和棋
ending-line = 从 { $from } 到 { $to } 连成 { $count } 子。
ending-foul = { $loser }下了禁手。
ending-resignation = { $loser }认输。
ending-timeout = { $loser }超时。
ending-board-full = 棋盘已下满。
ending-both-passed = 双方连续停一手。
ending-agreement = 双方同意和棋。

## Actions

action-undo = 悔棋
action-redo = 重做
action-hint = 提示
action-pass = 停一手
action-move-now = 立即落子
action-resign = 认输
action-offer-draw = 提和
action-accept-draw = 同意
action-decline-draw = 拒绝
action-play-again = 再来一局
action-close = 关闭

## Why a command changed nothing

refusal-occupied = { $point } 已经有棋子了。
refusal-off-board = 那里在棋盘之外。
refusal-forbidden = { $point } 是黑方的{ $foul }禁手。
refusal-game-over = 对局已经结束。
refusal-not-your-turn = 还没轮到你。
refusal-pass-not-allowed = 只有连珠规则可以停一手。
refusal-pass-too-early = 前三手不能停一手。
refusal-nothing-to-undo = 没有可以悔的棋。
refusal-nothing-to-redo = 没有可以重做的棋。
refusal-not-thinking = 现在不是电脑走棋。
refusal-draw-already-offered = 已经提和了。
refusal-no-draw-offer = 没有人提和。
refusal-not-playing = 双方都由电脑执子。
refusal-table-closed = 这局棋已经关闭。
