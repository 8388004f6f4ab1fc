### The review of a game. 必胜 and 必败 are kept for what the solver has proven.
### $who is "you" for the person who played against the computer.

review-mark-inaccuracy = 疑问手
review-mark-mistake = 恶手
review-mark-blunder = 大恶手
review-mark-missed-win = 漏胜

## Headlines

review-title-move = 第 { $number } 手：{ $color }下在 { $move }
review-title-opening = 第 { $number } 手：开局摆子 { $move }
review-title-pass = 第 { $number } 手：{ $color }停一手
review-title-inaccuracy = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}的 { $move } 是疑问手
review-title-mistake = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}的 { $move } 是恶手
review-title-blunder = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}的 { $move } 是大恶手
review-title-missed-win = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}错过了必胜
review-title-win-to-loss = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}的 { $move } 漏看了威胁
review-title-last-defence = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}最后的防守机会

## What a move did

review-between-sentences = {""}
review-opening = 这一手是按开局规则摆的，不作评价。
review-makes = { $move } 形成{ $threat }。
review-blocks = { $move } 挡住了{ $threat }。
review-unanswered = { $move } 没有防对方的{ $threat }。
review-cannot-block = { $color }不能挡在 { $point }：那里是{ $foul }禁手。
review-fouled = { $move } 是{ $foul }禁手，当即判负。

## Proofs

review-allows-win = 下了 { $move } 之后，{ $who ->
    [you] 你
   *[other] { $color }
}必胜。
review-had-win = 在 { $move } 之前，{ $who ->
    [you] 你
   *[other] { $color }
}有必胜。
review-keeps-win = { $who ->
    [you] 你
   *[other] { $color }
}已是必胜。
review-could-finish = 仍是必胜，不过下 { $point } 当场就赢了。
review-already-lost = { $other }已是必胜，怎么下都防不住。
review-drawn = 下了 { $move } 之后，双方不出错就是和棋。
review-win-at-once = 下 { $point } 即成{ $threat }。
review-win-fours = 从 { $point } 起连续冲四，{ $other }无法防守。
review-win-threats = 从 { $point } 起连续进攻，{ $other }无法防守。
review-win-quiet = 先在 { $point } 做棋，{ $other }就防不住了。
review-win-block = { $point } 先挡住，之后{ $other }无法防守。
review-win-ending = 这路变化最后在 { $point } 形成{ $threat }。
review-win-trap = 这路变化中{ $color }不能挡在 { $point }：那里是{ $foul }禁手。
review-last-defence = 最后的防点是 { $points }，其余各点都必败。

## Estimates

review-defence = 改下 { $points } 还有机会：引擎没有算出对方的胜法。
review-win-gone = 下了 { $move } 之后，引擎没有算出胜法，估计{ $who ->
    [you] 你
   *[other] { $color }
}的胜率为 { $chance }%。
review-prefers = 引擎推荐 { $point }。
review-prefers-making = 引擎推荐 { $point }，形成{ $threat }。
review-prefers-blocking = 引擎推荐 { $point }，挡住{ $threat }。
review-odds = 那样下，估计{ $who ->
    [you] 你
   *[other] { $color }
}的胜率为 { $chance }%。
review-odds-both = 那样下，估计{ $who ->
    [you] 你
   *[other] { $color }
}的胜率为 { $chance }%；实战的 { $move } 只有 { $achieved }%。
review-expects = 实战这手之后，预计对方应在 { $point }。
review-expects-threat = 实战这手之后，预计对方应在 { $point }，形成{ $threat }。

## The whole review

review-name = 复盘
review-moments = 胜负关键
review-no-moves = 这局棋还没有着法可以复盘。
review-no-moments = 引擎没有发现这局棋有失误。
review-chances = { $color }胜率
review-first-pass = 正在复盘…
review-deepening = 正在深入计算关键处…
review-failed = 引擎出错，复盘没有完成。
review-unfinished = 复盘尚未完成，标记可能不全，也可能变化。
review-line = 变化：{ $moves }
review-barred-pass = 停一手（{ $point } 是禁手，不能挡）
review-marked-move = { $color } { $move }：{ $mark }，胜率从 { $before }% 降到 { $after }%；推荐 { $best }
review-marked = 问题手
review-chances-are = { $color }胜率：{ $chance }%
review-game = 第 { $number } 局：{ $black } – { $white }
review-more-games = 文件里还有其他对局，将逐一复盘。可用 --game 只选一局。

## The page and the full screen

review-start = 开局
review-try-again = 重下这手
review-why-not = 换一手试试
review-next-mistake = 下一处失误
review-next-moment = 下一处关键
review-back = 返回复盘
review-back-to-game = 返回对局
review-export = 导出
review-export-unfinished = 导出已有部分
review-export-tip = 下载带有复盘评注的 SGF 棋谱
review-line-label = 逐手查看变化
review-step = 前后一手
review-step-line = 逐手看变化
review-sentence = 下一条评注
review-plain-invite = 输入“复盘”，看看胜负的转折在哪里。
review-not-over = 对局结束后才能复盘。
review-not-saved = 这局棋不在棋谱库里，无法复盘。
