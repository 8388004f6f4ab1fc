### What many pages share: the sections of the site, and the buttons that walk through moves.

site-sections = 欄目
site-play = 對弈
site-games = 棋譜
site-analyse = 分析
site-puzzles = 習題
site-learn = 入門
site-step-first = 回到開頭
site-step-back = 上一手
site-step-forward = 下一手
site-step-last = 跳到最後
