### The review of a game. 必勝 and 必敗 are kept for what the solver has proven.
### $who is "you" for the person who played against the computer.

review-mark-inaccuracy = 疑問手
review-mark-mistake = 惡手
review-mark-blunder = 大惡手
review-mark-missed-win = 漏勝

## Headlines

review-title-move = 第 { $number } 手：{ $color }下在 { $move }
review-title-opening = 第 { $number } 手：開局擺子 { $move }
review-title-pass = 第 { $number } 手：{ $color }停一手
review-title-inaccuracy = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}的 { $move } 是疑問手
review-title-mistake = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}的 { $move } 是惡手
review-title-blunder = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}的 { $move } 是大惡手
review-title-missed-win = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}錯過了必勝
review-title-win-to-loss = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}的 { $move } 漏看了威脅
review-title-last-defence = 第 { $number } 手：{ $who ->
    [you] 你
   *[other] { $color }
}最後的防守機會

## What a move did

review-between-sentences = {""}
review-opening = 這一手是按開局規則擺的，不作評價。
review-makes = { $move } 形成{ $threat }。
review-blocks = { $move } 擋住了{ $threat }。
review-unanswered = { $move } 沒有防對方的{ $threat }。
review-cannot-block = { $color }不能擋在 { $point }：那裡是{ $foul }禁手。
review-fouled = { $move } 是{ $foul }禁手，當即判負。

## Proofs

review-allows-win = 下了 { $move } 之後，{ $who ->
    [you] 你
   *[other] { $color }
}必勝。
review-had-win = 在 { $move } 之前，{ $who ->
    [you] 你
   *[other] { $color }
}有必勝。
review-keeps-win = { $who ->
    [you] 你
   *[other] { $color }
}已是必勝。
review-could-finish = 仍是必勝，不過下 { $point } 當場就贏了。
review-already-lost = { $other }已是必勝，怎麼下都防不住。
review-drawn = 下了 { $move } 之後，雙方不出錯就是和棋。
review-win-at-once = 下 { $point } 即成{ $threat }。
review-win-fours = 從 { $point } 起連續衝四，{ $other }無法防守。
review-win-threats = 從 { $point } 起連續進攻，{ $other }無法防守。
review-win-quiet = 先在 { $point } 做棋，{ $other }就防不住了。
review-win-block = { $point } 先擋住，之後{ $other }無法防守。
review-win-ending = 這路變化最後在 { $point } 形成{ $threat }。
review-win-trap = 這路變化中{ $color }不能擋在 { $point }：那裡是{ $foul }禁手。
review-last-defence = 最後的防點是 { $points }，其餘各點都必敗。

## Estimates

review-defence = 改下 { $points } 還有機會：引擎沒有算出對方的勝法。
review-win-gone = 下了 { $move } 之後，引擎沒有算出勝法，估計{ $who ->
    [you] 你
   *[other] { $color }
}的勝率為 { $chance }%。
review-prefers = 引擎推薦 { $point }。
review-prefers-making = 引擎推薦 { $point }，形成{ $threat }。
review-prefers-blocking = 引擎推薦 { $point }，擋住{ $threat }。
review-odds = 那樣下，估計{ $who ->
    [you] 你
   *[other] { $color }
}的勝率為 { $chance }%。
review-odds-both = 那樣下，估計{ $who ->
    [you] 你
   *[other] { $color }
}的勝率為 { $chance }%；實戰的 { $move } 只有 { $achieved }%。
review-expects = 實戰這手之後，預計對方應在 { $point }。
review-expects-threat = 實戰這手之後，預計對方應在 { $point }，形成{ $threat }。

## The whole review

review-name = 覆盤
review-moments = 勝負關鍵
review-no-moves = 這局棋還沒有著法可以覆盤。
review-no-moments = 引擎沒有發現這局棋有失誤。
review-chances = { $color }勝率
review-first-pass = 正在覆盤…
review-deepening = 正在深入計算關鍵處…
review-failed = 引擎出錯，覆盤沒有完成。
review-unfinished = 覆盤尚未完成，標記可能不全，也可能變化。
review-line = 變化：{ $moves }
review-barred-pass = 停一手（{ $point } 是禁手，不能擋）
review-marked-move = { $color } { $move }：{ $mark }，勝率從 { $before }% 降到 { $after }%；推薦 { $best }
review-marked = 問題手
review-chances-are = { $color }勝率：{ $chance }%
review-game = 第 { $number } 局：{ $black } – { $white }
review-more-games = 檔案裡還有其他對局，將逐一覆盤。可用 --game 只選一局。

## The page and the full screen

review-start = 開局
review-try-again = 重下這手
review-why-not = 換一手試試
review-next-mistake = 下一處失誤
review-next-moment = 下一處關鍵
review-back = 返回覆盤
review-back-to-game = 返回對局
review-export = 匯出
review-export-unfinished = 匯出已有部分
review-export-tip = 下載帶有覆盤評註的 SGF 棋譜
review-line-label = 逐手檢視變化
review-step = 前後一手
review-step-line = 逐手看變化
review-sentence = 下一條評註
review-plain-invite = 輸入“覆盤”，看看勝負的轉折在哪裡。
review-not-over = 對局結束後才能覆盤。
review-not-saved = 這局棋不在棋譜庫裡，無法覆盤。
