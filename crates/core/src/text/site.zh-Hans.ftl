### What the browser game and its server say.
## The server
## Every page

web-settings = 设置
web-menu = 菜单
web-language = 语言
web-translated-by-model = 本译文由语言模型翻译。
web-scheme = 外观
web-scheme-system = 自动
web-scheme-light = 浅色
web-scheme-dark = 深色
web-theme-wood = 木纹
web-theme-paper = 宣纸
web-theme-celadon = 青瓷
web-stones = 棋子
web-stones-polished = 光面
web-stones-flat = 平面
web-stones-jade = 玉石
web-setting-numbers = 显示手数
web-setting-sound = 落子音效
web-setting-vibration = 振动
web-setting-confirm = 触屏落子需确认
web-new-game = 新对局
web-close-game = 关闭对局
web-not-found = 找不到页面
web-no-such-page = 这个地址没有对应的页面。
web-bad-request = 地址或表单中有无法识别的内容。请检查链接，或从首页重新开始。
web-no-such-game = 这盘棋已关闭或删除，或者属于另一个浏览器。

## The home page

web-size = 棋盘（19 或 12x9）
web-connect = 连子数（5 或 4,5,5,5）
web-rule = 规则
web-level = 难度
web-play = 开始对局
web-resume = 继续对局
web-change = 更改
web-unreachable = 连不上五子棋程序。请确认它在运行，然后再试一次。
web-continue = 继续：{ $pairing }
web-move-count = { $count } 手
web-server-full = 服务器的对局已满，请稍后再试。

## A game

web-board = 棋盘
web-tap-again = 再点一次落子
web-moves = 棋谱
web-won = 胜
web-forbidden = 禁手
web-offline = 连不上五子棋程序，它还在运行吗？正在重试…

### What many pages share: the sections of the site, and the buttons that walk through moves.

site-sections = 栏目
site-play = 对弈
site-games = 棋谱
site-analyse = 分析
site-puzzles = 习题
site-learn = 入门
site-step-first = 回到开头
site-step-back = 上一手
site-step-forward = 下一手
site-step-last = 跳到最后
