### The lobby, the ladder and members' pages.

lobby-title = 大厅
lobby-ladder = 排行
lobby-rated = 计等级分
lobby-casual = 不计分
lobby-rating = 等级分
lobby-moves-first = 对方先手
lobby-moves-second = 你先手
lobby-quick = 快速匹配（计等级分）
lobby-own-challenge = 自定义约战
lobby-post = 发起约战
lobby-waiting = 正在等真人对手…
lobby-play-computer = 先和电脑下一盘
lobby-challenges = 约战
lobby-no-challenges = 现在没有别人在等。
lobby-games = 观战
lobby-your-games = 我的对局
lobby-here = 在线
lobby-about = 大厅的对局是公开的。想私下对弈，请在首页邀请好友。
lobby-no-ladder = 还没有人下过这种规则的等级分对局。
lobby-public-games = 公开对局
