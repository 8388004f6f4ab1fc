# Translated by a language model.

review-mark-inaccuracy = 疑問手
review-mark-mistake = 悪手
review-mark-blunder = 大悪手
review-mark-missed-win = 勝ち逃し

review-title-move = { $number }手目：{ $color }の{ $move }
review-title-opening = { $number }手目：開局の石 { $move }
review-title-pass = { $number }手目：{ $color }のパス
review-title-inaccuracy = { $number }手目：{ $who ->
    [you] あなた
   *[other] { $color }
}の{ $move }は疑問手
review-title-mistake = { $number }手目：{ $who ->
    [you] あなた
   *[other] { $color }
}の{ $move }は悪手
review-title-blunder = { $number }手目：{ $who ->
    [you] あなた
   *[other] { $color }
}の{ $move }は大悪手
review-title-missed-win = { $number }手目：{ $who ->
    [you] あなた
   *[other] { $color }
}に必勝手順あり
review-title-win-to-loss = { $number }手目：{ $who ->
    [you] あなた
   *[other] { $color }
}の{ $move }は相手の狙いを見落とし
review-title-last-defence = { $number }手目：{ $who ->
    [you] あなた
   *[other] { $color }
}が防げた最後の機会

review-between-sentences = {""}
review-opening = 開局規定に沿って置かれた石は評価しません。
review-makes = { $move }で{ $threat }ができます。
review-blocks = { $move }は{ $threat }を止める手です。
review-unanswered = { $move }は{ $threat }を放置しました。
review-cannot-block = { $point }は禁手（{ $foul }）なので、{ $color }は止められません。
review-fouled = { $move }は禁手（{ $foul }）で、その場で負けになります。

review-allows-win = { $move }の後は{ $who ->
    [you] あなた
   *[other] { $color }
}の必勝です。
review-had-win = { $move }の前は{ $who ->
    [you] あなた
   *[other] { $color }
}の必勝でした。
review-keeps-win = ここからは{ $who ->
    [you] あなた
   *[other] { $color }
}の必勝です。
review-could-finish = 必勝は変わりませんが、{ $point }ならその場で勝ちでした。
review-already-lost = どう打っても{ $other }の必勝は防げませんでした。
review-drawn = { $move }の後は、双方最善なら引き分けです。
review-win-at-once = { $point }で{ $threat }ができます。
review-win-fours = { $point }からの四追いを、{ $other }は防げません。
review-win-threats = { $point }からの追い詰めを、{ $other }は防げません。
review-win-quiet = { $point }は一見おとなしい手ですが、{ $other }にはもう防ぎがありません。
review-win-block = { $point }に止めれば、{ $other }にはもう防ぎがありません。
review-win-ending = この手順では、最後に{ $point }で{ $threat }ができます。
review-win-trap = この手順では{ $point }が禁手（{ $foul }）になり、{ $color }は止められません。
review-last-defence = 最後の防ぎは{ $points }でした。ほかの手はすべて必敗です。

review-defence = エンジンが読んだ範囲では、{ $points }なら防げていました。
review-win-gone = { $move }の後、エンジンは勝ちを見つけられません。{ $who ->
    [you] あなた
   *[other] { $color }
}の推定勝率は{ $chance }%です。
review-prefers = エンジンの推奨は{ $point }です。
review-prefers-making = エンジンの推奨は、{ $threat }を作る{ $point }です。
review-prefers-blocking = エンジンの推奨は、{ $threat }を止める{ $point }です。
review-odds = その場合、{ $who ->
    [you] あなた
   *[other] { $color }
}の推定勝率は{ $chance }%です。
review-odds-both = { $who ->
    [you] あなた
   *[other] { $color }
}の推定勝率は、その手なら{ $chance }%、実戦の{ $move }では{ $achieved }%です。
review-expects = 予想される応手は{ $point }です。
review-expects-threat = 予想される応手は、{ $threat }を作る{ $point }です。

review-name = 振り返り
review-moments = 勝負の分かれ目
review-no-moves = この対局には、振り返る手がありません。
review-no-moments = エンジンはこの対局に悪手を見つけませんでした。
review-chances = { $color }の勝率
review-first-pass = 解析中…
review-deepening = 勝負どころを詳しく解析中…
review-failed = エンジンのエラーで、振り返りは完了していません。
review-unfinished = 振り返りは未完了です。評価が欠けていたり、後で変わったりすることがあります。
review-line = 手順：{ $moves }
review-barred-pass = パス（{ $point }の止めは禁手）
review-marked-move = { $color } { $move }：{ $mark }、{ $before }%から{ $after }%へ。推奨：{ $best }
review-marked = 問題のあった手
review-chances-are = { $color }の勝率：{ $chance }%
review-game = 第{ $number }局：{ $black } – { $white }
review-more-games = このファイルにはほかの対局もあり、続けて表示します。--game で1局を選べます。

review-start = 開始局面
review-try-again = 打ち直す
review-why-not = 別の手なら？
review-next-mistake = 次の悪手
review-next-moment = 次の分かれ目
review-back = 振り返りに戻る
review-back-to-game = 対局に戻る
review-export = 書き出し
review-export-unfinished = 途中まで書き出し
review-export-tip = 振り返り付きの棋譜を SGF でダウンロード
review-line-label = 手順を1手ずつ見る
review-step = 前後の手
review-step-line = 手順
review-sentence = 次の解説
review-plain-invite = 「振り返り」と入力すると、勝負の分かれ目を確認できます。
review-not-over = 振り返りは終局後にできます。
review-not-saved = この対局は棋譜帳にないため、振り返りができません。
