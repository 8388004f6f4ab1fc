# Translated by a language model.

seat-you = あなた
seat-computer = コンピューター
seat-black-mark = プレイヤーX
seat-white-mark = プレイヤーO
seat-level = レベル{ $level }

preset-custom = カスタム

status-turn = { $color }の番
status-your-turn = あなたの番（{ $color }）
status-thinking = { $color }が考え中…
hint = ヒント：{ $move }
hint-thinking = ヒントを考え中…
draw-offered = { $color }が引き分けを提案しています。
notice-draw-declined = 引き分けは断られました。
notice-search-failed = コンピューターが手を見つけられませんでした。もう一度お試しください。

action-undo = 待った
action-redo = 進む
action-hint = ヒント
action-pass = パス
action-move-now = すぐ打つ
action-resign = 投了
action-accept = 受ける
action-decline = 断る
action-play-again = もう一局
action-close = 閉じる

refusal-occupied = { $point }にはすでに石があります。
refusal-off-board = そこは盤の外です。
refusal-game-over = 対局は終了しています。
refusal-not-your-turn = あなたの番ではありません。
refusal-pass-not-allowed = パスできるのは連珠だけです。
refusal-pass-too-early = 3手目まではパスできません。
refusal-nothing-to-undo = 戻せる手がありません。
refusal-nothing-to-redo = 進められる手がありません。
refusal-not-thinking = コンピューターの番ではありません。
refusal-draw-already-offered = 引き分けはすでに提案されています。
refusal-no-draw-offer = 引き分けは提案されていません。
refusal-not-playing = コンピューター同士の対局です。
refusal-table-closed = この対局は閉じられました。

opening-label = 開局規定

opening-title = 開局：{ $title }
opening-player-1 = プレイヤー1
opening-player-2 = プレイヤー2
opening-turn = { $who }：{ $task }
opening-your-turn = あなたの番：{ $task }
opening-thinking = { $who }の番：{ $task }…
opening-balancing = 互角の局面を探しています…
opening-stone-black = 黒石
opening-stone-white = 白石
opening-do-place = { $number }手目（{ $color }）を置く
opening-do-choose = 黒か白を選ぶ
opening-do-count = 題数を指定する
opening-do-offer = 5手目を提示（{ $offer }/{ $count }）
opening-do-keep = 候補を1つ選ぶ

opening-sentences = { $first }{ $second }
opening-area-anywhere = どこにでも置けます。
opening-area-center = 天元（盤の中央）に置きます。
opening-area-within = 中央の{ $side }×{ $side }の範囲内に置きます。
opening-area-outside = 中央の{ $side }×{ $side }の範囲外に置きます。
opening-how-propose = 一方が続く{ $left }手を置き、もう一方が色を選ぶので、互角の局面にするのが得策です。
opening-how-propose-last = この後もう一方が色を選ぶので、互角の局面にするのが得策です。
opening-how-place-before-offers = { $count ->
    [1] この後、{ $black }が5手目の候補を1つだけ示します。
   *[other] この後、{ $black }が5手目の候補を{ $count }か所示し、{ $white }が1つ選びます。
}
opening-how-choose = 盤上の石はそのままで、次は{ $next }の番です。
opening-how-choose-or-add = 次は{ $next }の番です。2手追加すると、色の選択権が仮先（最初に置いた側）に渡ります。
opening-how-choose-or-offer = { $black }が5手目を打つと、相手はもう一度交替できます。または{ $black }に確定して5手目の候補を10か所示し、{ $white }が1つ選びます。
opening-how-choose-before-offers = 次は{ $next }の番です。{ $count ->
    [1] その後、{ $black }が5手目の候補を1つだけ示します。
   *[other] その後、{ $black }が5手目の候補を{ $count }か所示し、{ $white }が1つ選びます。
}
opening-how-count = { $black }はこの数だけ5手目の候補を示し、{ $white }が最も弱い手を選ぶので、多いほど{ $black }が不利です。その前に、もう一方が色を選びます。
opening-how-offer = { $white }が候補から1つを5手目に選びます。互いに対称な候補は示せません。
opening-how-keep = { $count ->
    [1] 候補は{ $points }だけです。選ぶと{ $black }の5手目になります。
   *[other] 選んだ候補が{ $black }の5手目になるので、最も弱い手を選ぶのが得策です：{ $points }
}

opening-take = { $color }を持つ
opening-add-two = 2手追加
opening-offer-ten = 10題打ち
opening-placed = { $who }が{ $point }に{ $color }を置きました。
opening-took = { $who }が{ $what }を選びました。
opening-added = { $who }が2手追加を選びました。
opening-chose-ten = { $who }が5手目の10題打ちを選びました。
opening-counted = { $who }が{ $what }題を指定しました。
opening-offered = { $who }が候補として{ $what }を示しました。

opening-not-there = そこには置けません。
opening-symmetric = { $point }は、回転や反転をすると{ $offer }と同じ手になります。別の候補を示してください。
opening-already-offered = その点はすでに候補になっています。
opening-not-offered = 候補の中から選んでください。
opening-choose-first = まだ石は置けません。先に選択肢から選んでください。
opening-no-such-choice = 今はそれを選べません。
opening-no-pass = 開局の手順中はパスできません。

opening-name = { $code ->
    [D1] 寒星
    [D2] 渓月
    [D3] 疎星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 遊星
    [I1] 長星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 雲月
    [I7] 浦月
    [I8] 嵐月
    [I9] 銀月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
    [I13] 彗星
   *[other] { $name }
}（{ $code }）

web-no-moves = まだ着手はありません
web-player-black = プレイヤー1
web-player-white = プレイヤー2
web-place-at = { $point }に打つ
web-taken-back = 手を戻しました。
web-draw = 引き分け
web-restart = 最初から
web-keep-playing = 対局を続ける
web-ask-resign = 投了しますか？
web-ask-resign-as = { $who }が投了しますか？
web-you-won = あなたの勝ち！
web-you-lost = あなたの負け
web-share = 共有
web-no-picture = 画像を作れませんでした。もう一度お試しください。
web-ask-restart = この対局をやめて、最初から始めますか？
web-ask-close = 対局の途中ですが、閉じますか？
web-too-many-sockets = この対局を開いているウィンドウが多すぎます。
web-key-space = Space
web-key-move = 移動
web-key-place = 打つ
web-key-center = 中央へ
web-key-undo = 待った
web-key-hint = ヒント

aid-threats = 三と四を表示
aid-threat = { $color }：{ $threat }
aid-threats-key = 三と四

aid-run-won = このレベルで{ $count }連勝です。
aid-run-lost = このレベルで{ $count }連敗です。
aid-try-level = レベル{ $level }で対局
aid-after-ending = { $ending }{ $run }
aid-no-computer = これはコンピューター戦ではありません。
ask-resign = 投了しますか？
ask-restart = この対局をやめて、最初から始めますか？
