# Translated by a language model.

games-count = { $count }局
games-connect = { $game }（{ $connect }目並べ）
games-no-result = 結果なし
games-untitled = 無題の研究
games-continue = 再開
games-review = 振り返り
games-empty = まだ棋譜がありません
games-empty-advice = 打った対局はすべてここに保存されます。棋譜ファイルをこのページにドロップしたり、手順を貼り付けたりすることもできます。
games-list-empty = 棋譜帳は空です。対局するか、`wuziqi games import FILE` で追加してください。
games-saving-turned-off = 保存はオフになっています。
games-only-for-now = 対局・取り込み・削除の結果は、wuziqi を終了すると失われます。残したいものは書き出してください。
games-waiting = wuziqi は再試行を続けます。その間も、書き出しやバックアップには保存待ちの対局が含まれます。
games-library-failed = 棋譜帳を使えません：{ $cause }。
games-no-such-game = その対局は棋譜帳にありません。
games-offline = wuziqi に接続できません。起動しているか確認してください。

games-column-id = 番号
games-column-date = 日付
games-column-black = 黒
games-column-white = 白
games-column-result = 結果
games-column-moves = 手数
games-column-game = ルール
games-column-title = タイトル
games-column-level = レベル
games-column-won = 勝
games-column-lost = 敗
games-column-drawn = 分
games-column-storage = 使用量
games-column-games = 局数
games-column-visitor = 訪問者
games-scores = コンピューター戦の成績
games-scores-note = 空の盤から始めて終局した対局が対象です。
games-no-scores = 自分で選んだレベルで、補助なしに終えた対局はまだありません。レート対局は段級位に反映されます。
games-pages = ページ
games-page = { $page } / { $pages }ページ
games-page-first = 最初のページ
games-page-back = 前のページ
games-page-next = 次のページ
games-page-last = 最後のページ
games-list-page = { $page } / { $pages }ページ、全{ $total }局。--page で別のページを、--all で全対局を表示します。

games-search = 名前・大会・日付・ファイル
games-filters = 絞り込み
games-any = すべて
games-player = 対局者名（完全一致）
games-since = 開始日
games-until = 終了日
games-source = 種別
games-source-played = ここでの対局
games-source-online = オンライン対局
games-source-imported = 取り込み
games-source-study = 検討
games-result-won = 勝ち
games-result-lost = 負け
games-result-black = 黒の勝ち
games-result-white = 白の勝ち
games-result-draw = 引き分け
games-result-unfinished = 対局途中
games-no-match = 条件に合う対局はありません。
games-clear = 条件をクリア
games-search-too-long = 検索語は{ $count }文字までです。
games-bad-date = 日付は 2021-11-07、2021-11、2021 のように書いてください。
games-bad-level = レベルは0～10です。
games-bad-result = 結果は won、lost、black、white、draw、unfinished のいずれかです。
games-bad-source = 種別は played、online、imported、study のいずれかです。

games-delete = 削除
games-delete-all = この{ $count }局を削除
games-ask-delete = { $count }局を削除しますか？
games-deleted = { games-count }を削除しました。
games-deleted-cli = { games-deleted }{ $days }日以内なら `wuziqi games restore` で復元できます。
games-undo = 元に戻す
games-restore = 復元
games-restore-all = { $count ->
    [1] この対局を復元
   *[other] { $count }局すべてを復元
}
games-restored = { games-count }を復元しました。
games-bin = ごみ箱
games-bin-note = 削除した対局は{ $days }日間復元でき、その後は完全に消去されます。
games-erased = 空きを作るため、ごみ箱の最も古い{ $count }局を完全に消去しました。
games-bin-empty = ごみ箱は空です
games-back = すべての棋譜

games-import = 取り込み
games-import-title = 棋譜の取り込み
games-choose-files = ファイルを選ぶ
games-drop = またはファイルやフォルダーをここにドロップ
games-formats = SGF、Piskvork、RenLib、PlayOK、RenjuNet、Yixin、手順のリスト、wuziqi のバックアップ
games-paste = または棋譜を貼り付け
games-pasted = 貼り付けたテキスト
games-add = 追加
games-as-in-file = ファイルに従う
games-encoding = 文字コード
games-detect = 自動判別
games-bad-encoding = その文字コードはありません。
games-importing = 取り込み中
games-stop = 中止
games-import-stopped = 取り込みをここで中止しました。追加済みの対局は残ります。
games-added = 追加
games-known = 登録済み
games-broken = 読み込み不可
games-unfit = 容量が足りず、{ $count }局を追加できませんでした。
games-remarks = エラーと推定した内容
games-files = { $others ->
    [0] { $name }
   *[other] { $name } ほか{ $others }件
}
games-imported = { $added }局を追加しました{ $known ->
    [0] {""}
   *[other] 。{ $known }局は登録済みです
}{ $broken ->
    [0] {""}
   *[other] 。{ $broken }局は読み込めませんでした
}。

games-export = 書き出し
games-format = 形式
games-format-sgf = SGF
games-format-psq = Piskvork（.psq）
games-format-moves = 手順のテキスト
games-format-lib = RenLib（.lib）
games-format-svg = 局面図（SVG）
games-format-png = 局面図（PNG）
games-format-gif = アニメーション（GIF）
games-bad-format = 使える形式は { $formats } です。
games-checking = この形式で保存できる内容を確認中…
games-lossless = この形式で失われる情報はありません。
games-download = ダウンロード
games-nothing-exported = 対象の対局がないため、何も書き出しませんでした。
games-export-kept = 今回の書き出しでは対局が欠けるため、以前のファイルは変更していません。別のファイルを指定してください。

backup-download = バックアップを保存
backup-about = バックアップには、対局・研究・振り返り・問題がすべて含まれます。取り込むと復元できます。
backup-written = { $file } に書き込みました。
backup-is-library = { $file } は棋譜帳そのものです。別のファイルを指定してください。
backup-needs-force = { $file } はすでにあります。別のファイルを指定するか、--force を付けて上書きしてください。
backup-damaged = ファイルが壊れているため、読める部分だけ読み込みました。読めないと判明した対局：{ $count }局。
visitors-none = データを保存した訪問者はいません。
visitors-unknown = { $name } では訪問者を1人に特定できません。`wuziqi games visitors` で一覧を表示できます。
visitors-removed = { $name } のデータを削除しました。{ $file } を取り込めば復元できます。完全に消すには、このファイルを削除してください。

saving-off = 保存されていません：{ $cause }。
saving-read-only = データフォルダーに書き込めません
saving-disk-full = ディスクがいっぱいです
saving-locked = 別のプログラムが棋譜帳を使用中です
saving-damaged = 棋譜帳のファイルが壊れています
saving-newer = より新しい wuziqi で作られた棋譜帳です
saving-failed = 棋譜帳に書き込めません
saving-rescued = 棋譜帳が壊れていたため、{ $file } として退避しました。新しい棋譜帳に移した対局：{ $rescued }局。読めないと判明した対局：{ $lost }局。
saving-read-around = { $file } は壊れています。読める対局：{ $rescued }局。読めないと判明した対局：{ $lost }局。
saving-pairing = { $black } 対 { $white }
saving-refused = ブラウザーが保存を許可していないため（プライベートウィンドウなど）、このページを離れると対局は消えます
games-color = 手番の色
games-bad-color = 色は black か white です。
games-reached = その局面に達した対局だけを表示しています。
games-any-position = すべて表示
games-as-table = 表で表示
games-as-boards = 盤で表示
games-choose-folder = フォルダーを選ぶ
