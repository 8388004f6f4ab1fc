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
