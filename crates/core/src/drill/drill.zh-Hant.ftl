### Drills: puzzles, "Try again" and "Why not here?". $subject is a move, a line or a threat.
## Headlines

drill-goal-win = { $learner }先走，如何取勝？
drill-goal-defend = { $learner }先走，如何防守？
drill-goal-improve = 替{ $learner }找一步更好的棋
drill-goal-refute = 替{ $learner }任選一點試下
drill-checking = 正在驗算 { $subject }…
drill-proven = { $subject } 可勝，請繼續
drill-refuted = { $subject } 必敗
drill-still-refuted = { $opponent }仍然必勝
drill-drawn = { $subject } 之後是和棋
drill-good = { $subject } 是好棋
drill-worse = 有比 { $subject } 更好的著法
drill-unproven = 對局繼續
drill-solved = 解出來了！

## What the moves did

drill-between-sentences = {""}
drill-you-make = 你形成了{ $threat }。
drill-makes = { $color }下 { $point }，形成{ $threat }。
drill-blocks = { $color }擋在 { $point }。
drill-blocks-and-makes = { $color }擋在 { $point }，同時形成{ $threat }。
drill-cannot-block = { $color }不能擋在 { $point }：那是{ $foul }禁手。

## Where the learner stands

drill-how-win = 只要仍然必勝，哪一步都算對。
drill-how-defend = { $opponent }已有殺棋，請找出防點。
drill-how-improve = 電腦會應對，並評價你的著法。
drill-how-refute = 如果這步棋必敗，電腦會下給你看。
drill-refutation = 數字標出了{ $opponent }的勝法。可以悔棋，也可以試試任何防法。
drill-refuted-without-line = 這一點此前已經證明，只是變化太長，暫時無法重新算出。{ $opponent }按電腦的估計應對。
drill-lost = { $color }獲勝：{ $ending }
drill-held = { $subject } 化解了{ $opponent }的攻勢。
drill-four-waits = 這步棋沒有損失，但衝四只能拖延。請接著防守。
drill-no-winner = 雙方都不出錯的話，誰也贏不了。
drill-as-good = 電腦沒有找到明顯更好的著法，估計你的勝率約為 { $percent }%。
drill-bleak = 電腦沒有找到明顯更好的著法，但估計你的勝率只有約 { $percent }%。
drill-better-exists = 這手之後沒有證明出勝負，但電腦更傾向另一手。它估計你的勝率約為 { $percent }%。
drill-no-win-found = { $subject } 之後沒有算出必勝。可以繼續下，也可以悔棋。
drill-nothing-proven = 沒有算出勝負。電腦估計你的勝率約為 { $percent }%。

## Help

drill-tip-make = 提示：走出{ $subject }。
drill-tip-block = 提示：擋住{ $subject }。
drill-tip-beware = 提示：{ $opponent }有{ $subject }。想一想，擋在哪一點對方才沒有後續。
drill-tip-quiet = 提示：這步棋既不衝四也不活三，而是做棋。
drill-tip-danger = 提示：如果不防，{ $opponent }這樣取勝：{ $subject }。
drill-tip-hopeless = 提示：這裡已經防不住了。請悔棋，換一步試試。
drill-tip-play = 下在 { $subject }。
drill-tip-line = 正解：{ $subject }。
drill-tip-holds = 防點：{ $subject }。

## Actions

drill-undo = 悔棋
drill-solution = 答案
drill-retry = 重來
drill-bad-position = 這個局面無法試下：{ $cause }
