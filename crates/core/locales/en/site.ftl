### What many pages share: the sections of the site, and the buttons that walk through moves.

site-sections = Sections
site-play = Play
site-games = Games
site-analyse = Analyse
site-puzzles = Puzzles
site-learn = Learn
site-step-first = Start
site-step-back = Previous move
site-step-forward = Next move
site-step-last = End
