# Translated by a language model.

puzzle-title = 第{ $id }問
puzzle-title-own = あなたの対局から
puzzle-title-reviewed = 振り返った対局から
puzzle-grade = 難易度{ $grade }
puzzle-short = { $count }手で勝ち
puzzle-fours = 四追いで{ $count }手勝ち
puzzle-threats = 三と四の追い詰めで{ $count }手勝ち
puzzle-defence = { $count ->
    [1] 唯一の防ぎを見つけましょう
   *[other] { $count }通りある防ぎの1つを見つけましょう
}
puzzle-source = 対局{ $id }：{ $game } · 実戦の{ $number }手目は{ $move }

puzzle-own-grade = あなたの難易度：{ $grade } / { $last }
puzzle-tally = { $solved }問正解{ $returning ->
    [0] {""}
   *[other] {" "}· 復習{ $returning }問
}
puzzle-returning = 復習の問題です。もう一度挑戦しましょう。
puzzle-back-in-minutes = この問題は{ $count }分後にもう一度出題されます。
puzzle-back-in-hours = この問題は{ $count }時間後にもう一度出題されます。
puzzle-back-in-days = この問題は{ $count }日後にもう一度出題されます。

puzzle-next = 次の問題
puzzle-skip = スキップ
puzzle-choose = 出題の条件
puzzle-choose-grade = 難易度
puzzle-choose-topic = 種類
puzzle-choose-rule = ルール
puzzle-at-my-grade = 自動
puzzle-any = すべて
puzzle-topic-fours = 四追い
puzzle-topic-threats = 追い詰め
puzzle-topic-defence = 防ぎ
puzzle-topic-mine = 自分の対局
puzzle-none = 条件に合う問題はありません。
puzzle-none-own = あなたの対局には、条件に合う問題がありません。対局を振り返ると、見逃した勝ちや防ぎが問題になります。
puzzle-no-such = その問題はありません。
puzzle-bad-choice = このアドレスの問題はありません。kind、grade（1〜5）、theme、rule を確かめてください。
puzzle-all = 条件なしで出題

puzzle-intro = h8 のように座標を入力してください。「help」でコマンドの一覧を表示します。
puzzle-ask-move = あなたの手（{ $mark }）：
puzzle-ask-next = もう1問解きますか？(y/n)
puzzle-ask-retry = 「戻す」「再挑戦」「答え」「次」のいずれかを入力：
puzzle-help =
    h3, 3 8, 3,8     3行目の8列目（h）に打つ
    hint             手がかりを見る。もう一度で打つ点を表示（ヒント）
    solution         正解を表示する（答え）
    undo, retry      1手戻す、最初から解き直す（戻す、再挑戦）
    next             別の問題に進む（次）
    board            問題と盤を表示する（盤面）
    lang             言語を切り替える：lang en、lang zh-Hans、lang zh-Hant
    quit             終了する（終了）
theme-open-four = 達四
theme-four-three = 四三
theme-double-three = 三三
theme-double-four = 四四
theme-race = 攻め合い
theme-continuous-fours = 四追い
theme-continuous-threats = 追い詰め
theme-counter-four = ノリ手
theme-forced-foul = 禁手狙い
theme-quiet-move = 静かな手
theme-block-three = 三を止める
theme-right-end = 止める側
theme-hidden-threat = 隠れた狙い
puzzle-about = { $themes } · レート { $rating }
puzzle-rating = 問題レート { $rating }
puzzle-choose-theme = テーマ
puzzle-my-rule = いつもの
