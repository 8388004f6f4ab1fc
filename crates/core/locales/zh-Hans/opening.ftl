### Opening rules and their steps.

## The opening rules

opening-label = 开局规则
opening-free = 自由开局
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = 三手交换（Swap）
opening-swap2 = Swap2
opening-rif = RIF（五手两打）
opening-yamaguchi = 山口规则
opening-soosyrv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10
opening-balanced = 均衡开局
opening-about-free = 黑方先行，落点不限。
opening-about-pro = 黑方第一手下在天元，第三手须在中央 5 × 5 之外。
opening-about-long-pro = 黑方第一手下在天元，第三手须在中央 7 × 7 之外。
opening-about-swap = 一方摆前三手，另一方选择执黑或执白。
opening-about-swap2 = 一方摆前三手；另一方选择黑白，或再摆两手交回对方选择。
opening-about-rif = 连珠：指定开局，三手交换，五手两打。
opening-about-yamaguchi = 连珠：开局方摆前三手并声明打点数，三手交换，五手 N 打。
opening-about-soosyrv-8 = 连珠：第三、四手后均可交换，第五手最多八个打点。
opening-about-taraguchi-10 = 连珠：前五手每手之后均可交换，或第五手十打。
opening-about-balanced = 从随机生成的均势局面开始对局。
opening-bad-rule = 没有这种开局规则。
opening-needs-renju = { $rule } 只用于连珠（有禁手）。
opening-needs-room = { $rule } 要求棋盘至少 9 × 9，且连五或连六获胜。
opening-needs-empty-board = 使用开局规则的对局须从空棋盘开始。
opening-menu-opens = 先手（摆开局）
opening-menu-answers = 后手
preset-tournament-gomoku = 比赛五子棋
preset-tournament-renju = 比赛连珠
web-about-tournament-gomoku = 长连不胜，Swap2
web-about-tournament-renju = 有禁手，塔拉山口-10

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

opening-ask-choice = { $status }（1-{ $last }）：
opening-legend-allowed = 可落子处：*
opening-legend-excluded = 不可落子处：#
opening-legend-offers = 打点（?）：{ $points }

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
