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

preset-gomoku = 五子棋
preset-standard = 标准五子棋
preset-renju = 连珠（有禁手）
preset-caro = 越南五子棋
preset-omok = 韩式五子棋
preset-tic-tac-toe = 井字棋
rule-freestyle = 无禁手
rule-standard = 标准（长连不胜）
rule-renju = 连珠（有禁手）
rule-caro = 越南规则
rule-caro-overline = 越南规则（长连胜）
rule-omok = 韩国规则（双方禁三三）
clock-none = 不限时
clock-control = { $minutes } 分 + { $seconds } 秒
settings-bad-size = 棋盘大小请写成 15 或 12x9，每边 3 到 26 路。
settings-bad-rule = 没有这种规则。
settings-bad-connect = 连子数为 3 到 6：请写一个数，或像 4,5,5,5 这样写四个。
settings-bad-player = 棋手须为真人，或难度 0 到 10 的电脑。
settings-bad-clock = 用时请写成 5m 或 5m+3s，须大于零且不超过 24h。
settings-renju-five = 连珠规则只能是五子连线。
settings-omok-five = 韩国规则只能是五子连线。
settings-no-line-fits = 棋盘太小，连不成这么长的线。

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
rules-omok = 恰好连成{ $count }子获胜，长连不算；双方都禁三三（双活三）
rules-lengths = 横向{ $across }子、纵向{ $up }子或斜向{ $rising }子
rules-lengths-four = 横向{ $across }子、纵向{ $up }子、右上斜{ $rising }子或右下斜{ $falling }子
rules-mixed = { $rule ->
   *[freestyle] 至少连成{ $lengths }即胜
    [standard] 恰好连成{ $lengths }获胜，长连不算
    [caro] 恰好连成{ $lengths }获胜，两端被堵不算
    [caro-overline] 连成{ $lengths }获胜，两端被堵不算；长连必胜
}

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

web-game = 玩法
web-about-gomoku = 无禁手，长连也算胜
web-about-standard = 恰好五连，长连不算
web-about-renju = 禁三三、四四、长连
web-about-caro = 两端被堵的五连不算
web-about-omok = 双方都禁三三
web-about-tic-tac-toe = 3 × 3，三子连线
web-about-custom = 19 路或任意棋盘
web-connect-order = 四个数依次为横向、纵向、右上斜、右下斜。
web-opponent = 对手
web-friend = 同屏
web-clock = 用时
web-your-color = 先后手
web-first = 先手
web-second = 后手
web-random = 猜先
web-older-games = 未完对局
web-too-many-games = 你已有 { $limit } 局棋未关闭，达到上限。请先下完或关闭一局。

saving-bad-position = 无法从这个局面开始对局：{ $cause }。
engines-unfit = 其他引擎只能下五连的规则（不含韩式五目），且须为自由或平衡开局。
engines-rival = 对手
engines-thinking = { $name } 思考中…
engines-none = 还没有其他引擎。添加：wuziqi engines add 路径
engines-added = 已添加 { $name }。
engines-unknown = { $name } 不在本程序的引擎列表中。
engines-hung = { $name } 未按时回应，已被停止。
engines-crashed = { $name } 崩溃或拒绝了此对局。
engines-cheated = { $name } 走了违规的一手，已被停止。
engines-game-kept = 对局已保留，让它立即落子可重试。
