### The library: the Games page and `wuziqi games`.

games-count = { $count } 局
games-connect = { $game }，连 { $connect } 子
games-no-result = 无结果
games-untitled = 未命名的研究
games-continue = 继续
games-review = 复盘
games-empty = 还没有棋谱
games-empty-advice = 你下的每一局都会保存在这里。也可以把棋谱文件拖到本页，或直接粘贴着法。
games-list-empty = 棋谱库是空的。先下一局，或用 `wuziqi games import 文件` 导入。
games-saving-turned-off = 保存功能已关闭。
games-only-for-now = 对局、导入和删除只在本次运行中有效。想保留的棋谱请先导出。
games-waiting = 程序会不断重试。在此期间，导出和备份都会包含尚未保存的对局。
games-library-failed = 无法使用棋谱库：{ $cause }。
games-no-such-game = 你的棋谱库里没有这局棋。
games-offline = 连不上五子棋程序，它还在运行吗？

## Lists

games-column-id = 编号
games-column-date = 日期
games-column-black = 黑方
games-column-white = 白方
games-column-result = 结果
games-column-moves = 手数
games-column-game = 规则
games-column-title = 标题
games-column-level = 难度
games-column-won = 胜
games-column-lost = 负
games-column-drawn = 和
games-column-storage = 占用
games-column-games = 对局数
games-column-visitor = 访客
games-scores = 人机战绩
games-scores-note = 只计从空棋盘开始并下完的对局。
games-no-scores = 你还没有在自选难度下、不用辅助下完过一局。计分对局计入段级位。
games-pages = 分页
games-page = 第 { $page } / { $pages } 页
games-page-first = 第一页
games-page-back = 上一页
games-page-next = 下一页
games-page-last = 最后一页
games-list-page = 第 { $page } / { $pages } 页，共 { $total } 局。用 --page 翻页，--all 列出全部。

## Search and filters

games-search = 搜索棋手、赛事、日期或文件名
games-filters = 筛选
games-any = 不限
games-player = 棋手全名
games-since = 起始日期
games-until = 截止日期
games-source = 来源
games-source-played = 本机对局
games-source-online = 联机对局
games-source-imported = 导入
games-source-study = 分析
games-result-won = 获胜
games-result-lost = 落败
games-result-black = 黑方胜
games-result-white = 白方胜
games-result-draw = 和棋
games-result-unfinished = 未下完
games-no-match = 没有符合条件的棋谱。
games-clear = 清除条件
games-search-too-long = 搜索内容最多 { $count } 个字。
games-bad-date = 日期请写成 2021-11-07、2021-11 或 2021。
games-bad-level = 难度为 0 到 10。
games-bad-result = 结果只能是 won、lost、black、white、draw 或 unfinished。
games-bad-source = 来源只能是 played、online、imported 或 study。

## Deleting

games-delete = 删除
games-delete-all = 删除这 { $count } 局
games-ask-delete = 删除 { $count } 局？
games-deleted = 已删除 { games-count }。
games-deleted-cli = { games-deleted }{ $days } 天内可用 `wuziqi games restore` 撤销。
games-undo = 撤销
games-restore = 恢复
games-restore-all = 恢复全部 { $count } 局
games-restored = 已恢复 { games-count }。
games-bin = 最近删除
games-bin-note = 删除的棋谱 { $days } 天内可以恢复，之后永久清除。
games-erased = 为腾出空间，已永久清除最早删除的 { $count } 局。
games-bin-empty = 没有删除的棋谱
games-back = 全部棋谱

## Import

games-import = 导入
games-import-title = 导入棋谱
games-choose-files = 选择文件
games-drop = 或把文件、文件夹拖到这里
games-formats = SGF、Piskvork、RenLib、PlayOK、RenjuNet、弈心、着法列表，或本程序的备份
games-paste = 或粘贴棋谱
games-pasted = 粘贴的内容
games-add = 添加
games-as-in-file = 以文件为准
games-encoding = 文字编码
games-detect = 自动识别
games-bad-encoding = 没有这种编码。
games-importing = 正在导入
games-stop = 停止
games-import-stopped = 导入在此停止。已添加的对局会保留。
games-added = 已添加
games-known = 库中已有
games-broken = 无法读取
games-unfit = 有 { $count } 局因空间不足未能加入。
games-remarks = 错误与说明
games-files = { $others ->
    [0] { $name }
   *[other] { $name } 及另外 { $others } 个文件
}
games-imported = 已添加 { $added } 局{ $known ->
    [0] {""}
   *[other] ，{ $known } 局库中已有
}{ $broken ->
    [0] {""}
   *[other] ，{ $broken } 局无法读取
}。

## Export

games-export = 导出
games-format = 格式
games-format-sgf = SGF
games-format-psq = Piskvork（.psq）
games-format-moves = 着法文本
games-format-lib = RenLib（.lib）
games-format-svg = 棋谱图（SVG）
games-format-png = 棋谱图（PNG）
games-format-gif = 动画（GIF）
games-bad-format = 可用的格式有 { $formats }。
games-checking = 正在检查这种格式能保存哪些内容…
games-lossless = 这种格式不会丢失任何内容。
games-download = 下载
games-nothing-exported = 没有可导出的棋谱，未写入任何内容。
games-export-kept = 这次导出会缺少对局，因此原有文件未作改动。请另选文件。

## Backups, and visitors' data

backup-download = 下载备份
backup-about = 备份包含你的全部对局、研究、复盘和做题记录。导入它即可恢复。
backup-written = 已写入 { $file }。
backup-is-library = { $file } 就是棋谱库本身，请另选文件。
backup-needs-force = { $file } 已存在。请另选文件，或加上 --force 来替换它。
backup-damaged = 文件已损坏，已读取其中可读的部分。已知无法读取 { $count } 局。
visitors-none = 没有访客保存过内容。
visitors-unknown = { $name } 不能确定一位访客。`wuziqi games visitors` 可列出所有访客。
visitors-removed = 已移除 { $name } 的数据。导入 { $file } 可以恢复；删除该文件则彻底清除。

### 保存对局和继续对局。

saving-off = 未在保存：{ $cause }。
saving-read-only = 数据文件夹无法写入
saving-disk-full = 磁盘已满
saving-locked = 棋谱库被另一个程序占用
saving-damaged = 棋谱库文件已损坏
saving-newer = 棋谱库来自更新版本的 wuziqi
saving-failed = 棋谱库无法写入
saving-rescued = 棋谱库已损坏，原文件留存为 { $file }。已转入新棋谱库 { $rescued } 局，已知无法读取 { $lost } 局。
saving-read-around = { $file } 已损坏。可以读取 { $rescued } 局，已知无法读取 { $lost } 局。
saving-pairing = { $black } 对 { $white }
saving-refused = 浏览器拒绝存储（例如无痕窗口），离开本页后对局不会保留
games-color = 执子
games-bad-color = 颜色应为 black 或 white。
games-reached = 只显示走到该局面的对局。
games-any-position = 显示全部
games-as-table = 以表格显示
games-as-boards = 以棋盘显示
games-choose-folder = 选择文件夹
