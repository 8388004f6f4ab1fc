### What every view says about a game.
## Players

seat-you = 你
seat-computer = 电脑
seat-black-mark = X方
seat-white-mark = O方
seat-level = 难度 { $level }

## Choosing a game

preset-custom = 自定义

## The rule in plain words. $count is the word that `count` gives.
## During a game

status-turn = 轮到{ $color }
status-your-turn = 轮到你了（{ $color }）
status-thinking = { $color }思考中…
hint = 提示：{ $move }
hint-thinking = 正在寻找提示…
draw-offered = { $color }提和。
notice-draw-declined = 对方不同意和棋。
notice-search-failed = 电脑没有找到着法，请再试一次。

## The end
## Actions

action-undo = 悔棋
action-redo = 恢复
action-hint = 提示
action-pass = 停一手
action-move-now = 立即落子
action-resign = 认输
action-accept = 同意
action-decline = 拒绝
action-play-again = 再来一局
action-close = 关闭

## Why a command changed nothing

refusal-occupied = { $point } 已经有棋子了。
refusal-off-board = 那里在棋盘之外。
refusal-game-over = 对局已经结束。
refusal-not-your-turn = 还没轮到你。
refusal-pass-not-allowed = 只有连珠规则可以停一手。
refusal-pass-too-early = 前三手不能停一手。
refusal-nothing-to-undo = 没有可以悔的棋。
refusal-nothing-to-redo = 没有可以恢复的棋。
refusal-not-thinking = 现在不是电脑走棋。
refusal-draw-already-offered = 已经提和了。
refusal-no-draw-offer = 没有人提和。
refusal-not-playing = 双方都由电脑执子。
refusal-table-closed = 这局棋已经关闭。

### Opening rules and their steps.
## The opening rules

opening-label = 开局规则

## Who acts

opening-title = 开局：{ $title }
opening-player-1 = 棋手甲
opening-player-2 = 棋手乙
opening-turn = { $who }：{ $task }
opening-your-turn = 轮到你：{ $task }
opening-thinking = { $who }正在{ $task }…
opening-balancing = 正在寻找均势局面…
opening-stone-black = 黑子
opening-stone-white = 白子
opening-do-place = 下第 { $number } 手（{ $color }）
opening-do-choose = 选择黑白
opening-do-count = 声明打点数
opening-do-offer = 给出打点（{ $offer }/{ $count }）
opening-do-keep = 选留一个打点

## How each step works. Both players read these, so they address neither.

opening-sentences = { $first }{ $second }
opening-area-anywhere = 落点不限。
opening-area-center = 须下在天元。
opening-area-within = 须下在中央 { $side }×{ $side } 之内。
opening-area-outside = 须下在中央 { $side }×{ $side } 之外。
opening-how-propose = 接下来 { $left } 手由同一人摆出，再由对方选择黑白，所以局面越均衡越好。
opening-how-propose-last = 之后由对方选择黑白，所以局面越均衡越好。
opening-how-place-before-offers = 之后{ $black }给出 { $count } 个第五手打点，由{ $white }选留。
opening-how-choose = 盘上棋子不变，接下来由{ $next }落子。
opening-how-choose-or-add = 接下来由{ $next }落子。也可以再摆两手，交回对方选择。
opening-how-choose-or-offer = { $black }下第五手后，对方还可交换。也可以确定执黑，给出十个打点，由{ $white }选留。
opening-how-choose-before-offers = 接下来由{ $next }落子。{ $black }须给出 { $count } 个第五手打点，由{ $white }选留。
opening-how-count = { $black }须给出这么多个第五手打点，由{ $white }选留，所以越多对{ $black }越不利。声明后由对方选择黑白。
opening-how-offer = { $white }将选留一个作为第五手。打点之间不得对称。
opening-how-keep = { $count ->
    [1] 只有 { $points } 一个打点，选中后成为{ $black }的第五手。
   *[other] 选中的打点成为{ $black }的第五手，宜选最弱的：{ $points }
}

## Choices

opening-take = 选{ $color }
opening-add-two = 再摆两手
opening-offer-ten = 五手十打
opening-placed = { $who }在 { $point } 摆下{ $color }。
opening-took = { $who }选了{ $what }。
opening-added = { $who }选择再摆两手。
opening-chose-ten = { $who }选择五手十打。
opening-counted = { $who }声明 { $what } 打。
opening-offered = { $who }给出打点 { $what }。

## Why a command changed nothing

opening-not-there = 不能下在那里。
opening-symmetric = { $point } 与 { $offer } 对称：旋转或翻转后是同一手。请另选打点。
opening-already-offered = 那里已经是打点。
opening-not-offered = 请从打点中选择一个。
opening-choose-first = 现在还不能落子：请先作出选择。
opening-no-such-choice = 现在不能这样选择。
opening-no-pass = 开局阶段不能停一手。

## The terminal
## The 26 renju openings

opening-name = { $code ->
    [D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 游星
    [I1] 长星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 云月
    [I7] 浦月
    [I8] 岚月
    [I9] 银月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
    [I13] 彗星
   *[other] { $name }
}（{ $code }）

web-no-moves = 尚未落子
web-player-black = 先手
web-player-white = 后手
web-place-at = 落子于 { $point }
web-taken-back = 已悔棋。
web-draw = 提和
web-restart = 重新开始
web-keep-playing = 继续下
web-ask-resign = 确定认输吗？
web-ask-resign-as = { $who }确定认输吗？
web-you-won = 你赢了！
web-you-lost = 你输了
web-share = 分享
web-no-picture = 图片没有生成，请再试一次。
web-ask-restart = 放下这一局，重新开始？
web-ask-close = 这局还没下完，确定关闭吗？
web-too-many-sockets = 这局棋打开的窗口太多了。
web-key-space = 空格
web-key-move = 移动
web-key-place = 落子
web-key-center = 回到中心
web-key-undo = 悔棋
web-key-hint = 提示

aid-threats = 显示活三和冲四
aid-threat = { $color }：{ $threat }
aid-threats-key = 威胁

aid-run-won = 你在这个难度已经 { $count } 连胜。
aid-run-lost = 你在这个难度已经连输 { $count } 局。
aid-try-level = 试试难度 { $level }
aid-after-ending = { $ending }{ $run }
aid-no-computer = 这不是人机对局。
ask-resign = 确定认输？
ask-restart = 放下这一局，重新开始？
