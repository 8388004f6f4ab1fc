# Translated by a language model.

level = { $level } · { $level ->
    [0] ランダム
    [1] 入門
    [2] やさしい
    [3] 気軽
    [4] 慎重
    [5] 堅実
    [6] 鋭い
    [7] 手ごわい
    [8] 強い
    [9] とても強い
   *[10] 最強
}

preset-gomoku = 五目並べ
preset-standard = 標準五目
preset-renju = 連珠
preset-caro = カロ
preset-omok = オモク
preset-tic-tac-toe = 三目並べ
rule-freestyle = 自由
rule-standard = 標準
rule-renju = 連珠
rule-caro = カロ
rule-caro-overline = カロ（長連も勝ち）
rule-omok = オモク（韓国式）
clock-none = 無制限
clock-control = { $minutes }分 + { $seconds }秒
settings-bad-size = 盤サイズは 15 や 12x9 のように書いてください。各辺は3～26です。
settings-bad-rule = そのルールはありません。
settings-bad-connect = 並べる数は3～6です。数を1つ、または 4,5,5,5 のように4つ指定してください。
settings-bad-player = 対局者には、人か0～10のレベルを指定してください。
settings-bad-clock = 持ち時間は 5m や 5m+3s のように、0より長く 24h 以内で書いてください。
settings-renju-five = 連珠では、並べる数は必ず5です。
settings-omok-five = オモクでは、並べる数は必ず5です。
settings-no-line-fits = 盤が小さすぎて、その数は並べられません。

count = { $count ->
    [3] 三つ
    [4] 四つ
    [5] 五つ
   *[6] 六つ
}
rules-freestyle = { $count }以上並べたら勝ち
rules-standard = ちょうど{ $count }並べたら勝ち
rules-renju = { $count }並べたら勝ち（黒は三三・四四・長連が禁手）
rules-caro = ちょうど{ $count }並べたら勝ち（両端を止められた並びは除く）
rules-caro-overline = { $count }並べたら勝ち（両端を止められた並びは除く。長連は常に勝ち）
rules-omok = ちょうど{ $count }並べたら勝ち（黒白とも三三が禁手）
rules-lengths = 横なら{ $across }、縦なら{ $up }、斜めなら{ $rising }
rules-lengths-four = 横なら{ $across }、縦なら{ $up }、右上がりなら{ $rising }、右下がりなら{ $falling }
rules-mixed = { $rule ->
   *[freestyle] { $lengths }並べたら勝ち（それより長くても勝ち）
    [standard] { $lengths }、ちょうど並べたら勝ち
    [caro] { $lengths }、ちょうど並べたら勝ち（両端を止められた並びは除く）
    [caro-overline] { $lengths }並べたら勝ち（両端を止められた並びは除く。長連は常に勝ち）
}

opening-free = 自由打ち
opening-pro = プロ
opening-long-pro = ロングプロ
opening-swap = スワップ
opening-swap2 = スワップ2
opening-rif = RIF（二題打ち）
opening-yamaguchi = 山口（題数指定）
opening-soosyrv-8 = ソーソロフ8
opening-taraguchi-10 = タラグチ10
opening-balanced = 互角局面
opening-about-free = 黒は好きな点から打ち始めます。
opening-about-pro = 黒は初手を天元に、3手目を中央の 5 × 5 の外に打ちます。
opening-about-long-pro = 黒は初手を天元に、3手目を中央の 7 × 7 の外に打ちます。
opening-about-swap = 一方が3手目まで置き、もう一方が色を選びます。
opening-about-swap2 = 一方が3手目まで置きます。もう一方は色を選ぶか、2手追加して相手に選ばせます。
opening-about-rif = 連珠：3手目の後に交替でき、黒が示す5手目の候補2つから白が1つ選びます。
opening-about-yamaguchi = 連珠：RIF と同様ですが、仮先が5手目の候補の数（題数）を指定します。
opening-about-soosyrv-8 = 連珠：3手目と4手目の後に交替でき、5手目の候補は最大8題です。
opening-about-taraguchi-10 = 連珠：5手目まで1手ごとに交替できます。5手目を10題打ちにすることもできます。
opening-about-balanced = ランダムに数手を置いた、互角の局面から始めます。
opening-bad-rule = その開局規定はありません。
opening-needs-renju = 開局規定「{ $rule }」は連珠専用です。
opening-needs-room = 開局規定「{ $rule }」は、盤が 9 × 9 以上で、並べる数が5か6のときに使えます。
opening-needs-empty-board = 開局規定のある対局は、空の盤から始めます。
opening-menu-opens = 仮先
opening-menu-answers = 仮後
preset-tournament-gomoku = 競技五目
preset-tournament-renju = 競技連珠
web-about-tournament-gomoku = 五連のみ、スワップ2
web-about-tournament-renju = 禁手あり、タラグチ10

web-game = ゲーム
web-about-gomoku = 五つ以上で勝ち
web-about-standard = ちょうど五つで勝ち
web-about-renju = 黒に禁手あり
web-about-caro = 両端止めの五連は無効
web-about-omok = 黒白とも三三は禁手
web-about-tic-tac-toe = 三つ並べて勝ち
web-about-custom = 19路など好きな盤で
web-connect-order = 4つの数は、横・縦・右上がり・右下がりの順です。
web-opponent = 相手
web-friend = 同じ画面
web-clock = 持ち時間
web-your-color = あなたの手番
web-first = 先手
web-second = 後手
web-random = ランダム
web-older-games = 対局中の一覧
web-too-many-games = 開いている対局が上限の{ $limit }局に達しています。先にどれかを終えるか、閉じてください。

saving-bad-position = この局面からは対局を始められません：{ $cause }。
engines-unfit = 他のエンジンは五連のルール（オモクを除く）で、自由または互角の開局だけを打てます。
engines-rival = 対戦相手
engines-thinking = { $name } が考え中…
engines-none = 他のエンジンはありません。追加：wuziqi engines add パス
engines-added = { $name } を追加しました。
engines-unknown = { $name } は登録されたエンジンではありません。
engines-hung = { $name } は時間内に応答しなかったため停止しました。
engines-crashed = { $name } が異常終了したか、対局を拒否しました。
engines-cheated = { $name } は反則の手を打ったため停止しました。
engines-game-kept = 対局は保存されています。すぐ打たせると再試行します。
