# Translated by a language model.

record-tally = { $count ->
    [1] { $remark }
   *[other] { $remark }（{ $count }局）
}
record-tally-others = その他の注意：{ $count }件。

record-error = { $game }局目、{ $place }：{ $cause }
record-more-errors = ほかに{ $count }局を読み込めません
record-at-line = { $line }行{ $column }列
record-at-byte = バイト位置{ $offset }
record-too-large = ファイルが上限の { $limit } MB を超えています
record-too-many-moves = 手数が上限の{ $limit }手を超えています
record-empty = ファイルに対局がありません
record-no-moves = この対局には着手がありません
record-lone-pairs = 各行に数字が1組ずつあり、1局の手順かもしれませんが、座標の原点がわかりません。h8 i9 のように手順を書くか、1つの開局の相対座標をすべて1行に書いてください
record-unknown-format = 対応する形式（SGF、psq、rec、lib、pos、rif、sav、PlayOK、h8i9 のような手順、開局リスト）の棋譜ではありません
record-version = この形式のバージョン { $text } は読み込めません
record-truncated = 棋譜が途中で切れています
record-unexpected = ここに「{ $text }」は書けません
record-not-a-point = 「{ $text }」は座標ではありません
record-off-board = 「{ $text }」は { $size } の盤の外です
record-occupied = { $text }にはすでに石があります
record-bad-size = 「{ $text }」は3～26の盤サイズではありません
record-late-setup = 初手より後に配置石があり、棋譜として扱えません

record-assumed-rule = ルールの記載がないため、{ $basis }「{ $choice }」とみなしました。
record-assumed-size = 盤サイズの記載がないため、{ $basis } { $choice } とみなしました。
record-basis-content = ファイル内の手がかりから
record-basis-name = ファイル名かフォルダー名から
record-basis-moves = 手順に合わせて
record-basis-usual = この形式の慣例に従って
record-encoding = テキストを { $text } として読み込みました。名前が文字化けする場合は、別の文字コードを選んでください。
record-bad-text = { $text } として読めないバイトがあり、� と表示されます。
record-title = 「{ $text }」は手順ではないため、タイトルとして扱いました。
record-ignored = 「{ $text }」は解釈できないため、省きました。
record-one-game = 各行が1手か2手で、同じ点の重複もないため、1局として読み込みました。
record-pass-added = 同じ色が2手続いているため、間にパスを入れました。
record-bad-variations = { $count ->
    [1] 壊れた変化を省きました：{ $first }。
   *[other] 壊れた変化を{ $count }件省きました。1件目：{ $first }。
}
record-played-on = { $number }手目より前に終局しています。以降の手も棋譜には残してあります。
record-illegal = { $number }手目（{ $move }）はルール上打てません。棋譜には残してあります。

record-loss = { $format } 形式で保存できないもの：{ $part }。
record-part-passes = パス（手順はそこで終わります）
record-part-setup = 配置石（着手として書き出します）
record-part-variations = 変化
record-part-comments = コメント
record-part-labels = ラベル
record-part-marks = 着手の評価記号
record-part-times = 1手ごとの消費時間
record-part-size = 盤サイズ
record-part-rule = ルール
record-part-players = 対局者名
record-part-result = 結果
record-part-details = 大会名・日付・持ち時間などの情報
record-later-game = { $format } 形式は1局しか表示できないため、2局目以降は省かれます。
record-character = ファイルのコードページに「{ $character }」（{ $code }）がないため、「?」と書き出します。
record-picture = 画像に残るのは局面と石の順番です。棋譜として開き直すことはできません。
record-unfit-game = { $format } 形式では盤や配置石を保存できない対局があり、その対局は省かれます。
record-separation = { $format ->
    [moves] 1～2手だけで同じ点を含まない対局どうしは、読み込み直すと1局として扱われます。
    [lib] RenLib のライブラリーは1つのツリーなので、対局は統合されます。
   *[other] { $format } ファイルは1局用です。残りの対局も続けて書き出しますが、多くのソフトでは最初の1局しか開けません。
}
