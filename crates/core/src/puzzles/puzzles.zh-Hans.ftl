### Puzzles. What is said while one is being solved is in drill.ftl.

puzzle-title = 第 { $id } 题
puzzle-title-own = 来自你的对局
puzzle-title-reviewed = 来自你复盘过的对局
puzzle-grade = 难度 { $grade }
puzzle-short = { $count } 步取胜
puzzle-fours = 连续冲四，{ $count } 步取胜（VCF）
puzzle-threats = 连续活三、冲四，{ $count } 步取胜（VCT）
puzzle-defence = { $count ->
    [1] 找出唯一的防点
   *[other] 防点有 { $count } 个，找出一个即可
}
puzzle-source = 第 { $id } 局：{ $game } · 第 { $number } 手下在 { $move }

## Progress

puzzle-own-grade = 你的难度：{ $grade } / { $last }
puzzle-tally = 已解 { $solved } 题{ $returning ->
    [0] {""}
   *[other] {" "}· 待复习 { $returning } 题
}
puzzle-returning = 这是一道复习题。
puzzle-back-in-minutes = 这道题会在 { $count } 分钟后再次出现。
puzzle-back-in-hours = 这道题会在 { $count } 小时后再次出现。
puzzle-back-in-days = 这道题会在 { $count } 天后再次出现。

## Choosing

puzzle-next = 下一题
puzzle-skip = 跳过这题
puzzle-choose = 选题
puzzle-choose-grade = 难度
puzzle-choose-topic = 题型
puzzle-choose-rule = 规则
puzzle-at-my-grade = 自动
puzzle-any = 不限
puzzle-topic-fours = 连续冲四
puzzle-topic-threats = 连续攻击
puzzle-topic-defence = 防守
puzzle-topic-mine = 我的对局
puzzle-none = 没有符合条件的题目。
puzzle-none-own = 你的对局里还没有符合条件的题目。复盘一局棋，其中漏掉的杀棋和防点就会变成题目。
puzzle-no-such = 没有这道题。
puzzle-bad-choice = 这个地址要找的题目不存在。请检查类型（kind）、难度（grade，1 到 5）、主题（theme）和规则（rule）。
puzzle-all = 随便来一题

## The terminal

puzzle-intro = 请输入 h8 这样的坐标。输入 help 查看命令。
puzzle-ask-move = 请落子（{ $mark }）：
puzzle-ask-next = 再来一题？(y/n)
puzzle-ask-retry = 请输入 悔棋、重来、答案 或 下一题：
puzzle-help =
    h3、3 8 或 3,8    下在第 3 行第 8 列（h）
    hint     提示     先给思路，再问一次给出位置
    solution 答案     显示正解
    undo     悔棋     退回一步
    retry    重来     从头再做这道题
    next     下一题   换一道题
    board    棋盘     显示题目和棋盘
    lang     语言     lang en、lang zh-Hans、lang zh-Hant
    quit     退出     离开
theme-open-four = 活四
theme-four-three = 四三
theme-double-three = 双活三
theme-double-four = 双四
theme-race = 抢先
theme-continuous-fours = 连续冲四
theme-continuous-threats = 连续攻击
theme-counter-four = 反四
theme-forced-foul = 抓禁手
theme-quiet-move = 做棋
theme-block-three = 挡活三
theme-right-end = 挡对方向
theme-hidden-threat = 防做杀
puzzle-about = { $themes } · 题目分 { $rating }
puzzle-rating = 解题分 { $rating }
puzzle-choose-theme = 主题
puzzle-my-rule = 常下的
