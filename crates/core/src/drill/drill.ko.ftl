# Translated by a language model.

drill-goal-win = { $learner } 차례, 이겨 보세요
drill-goal-defend = { $learner } 차례, 막아 보세요
drill-goal-improve = { $learner }의 더 좋은 수는?
drill-goal-refute = { $learner }으로 자유롭게 둬 보세요
drill-checking = { $subject } 확인 중…
drill-proven = { $subject }, 필승! 계속 두세요
drill-refuted = { $subject }, 필패입니다
drill-still-refuted = 여전히 { $opponent }의 필승
drill-drawn = { $subject }, 무승부가 됩니다
drill-good = { $subject }, 좋은 수입니다
drill-worse = { $subject }보다 좋은 수가 있습니다
drill-unproven = 승부는 계속됩니다
drill-solved = 정답!

drill-between-sentences = {" "}
drill-you-make = { $threat } 만들었습니다.
drill-makes = { $color }이 { $point }에 두어 { $threat } 만듭니다.
drill-blocks = { $color }이 { $point }에 두어 막습니다.
drill-blocks-and-makes = { $color }이 { $point }에 두어 막으면서 { $threat } 만듭니다.
drill-cannot-block = { $point } 자리는 { $foul } 금수라서 { $color }이 막을 수 없습니다.

drill-how-win = 필승을 이어 가는 수라면 모두 정답입니다.
drill-how-defend = { $opponent }이 필승 수순을 노리고 있습니다. 막는 수를 찾으세요.
drill-how-improve = 컴퓨터가 응수하고, 방금 둔 수를 평가해 줍니다.
drill-how-refute = 필패인 수라면 어떻게 지는지 보여 드립니다.
drill-refutation = 번호는 { $opponent }이 이기는 수순입니다. 수를 무르거나 자유롭게 막아 보세요.
drill-refuted-without-line = 앞서 증명된 결과이지만 수순이 길어 지금 다시 찾을 수는 없습니다. { $opponent }은 컴퓨터가 최선으로 보는 수로 응수합니다.
drill-lost = { $color } 승리: { $ending }
drill-held = { $subject }, 이 수로 { $opponent }의 공격을 막았습니다.
drill-four-waits = 손해는 없지만 4는 시간을 벌 뿐입니다. 이제 확실하게 막으세요.
drill-no-winner = 서로 최선으로 두면 어느 쪽도 이길 수 없습니다.
drill-as-good = 컴퓨터도 뚜렷이 더 좋은 수를 찾지 못했습니다. 예상 승률은 약 { $percent }%입니다.
drill-bleak = 컴퓨터도 뚜렷이 더 좋은 수를 찾지 못했지만, 예상 승률은 약 { $percent }%에 그칩니다.
drill-better-exists = 이 수 뒤의 승패는 증명되지 않았지만 컴퓨터는 다른 수를 추천합니다. 예상 승률은 약 { $percent }%입니다.
drill-no-win-found = { $subject } 이후로는 필승 수순을 찾지 못했습니다. 계속 두거나 수를 무르세요.
drill-nothing-proven = 승패는 증명되지 않았습니다. 컴퓨터의 예상 승률은 약 { $percent }%입니다.

drill-tip-make = 힌트: { $subject } 만드세요.
drill-tip-block = 힌트: { $subject } 공격을 막으세요.
drill-tip-beware = 힌트: { $opponent }의 { $subject }에 주의하세요. 막는 자리마다 그다음을 읽어 보세요.
drill-tip-quiet = 힌트: 4도 열린 3도 만들지 않고, 이를 준비하는 수입니다.
drill-tip-danger = 힌트: 그냥 두면 { $opponent }이 { $subject } 수순으로 이깁니다.
drill-tip-hopeless = 힌트: 여기서는 막을 방법이 없습니다. 돌아가서 다른 수를 찾아보세요.
drill-tip-play = 다음 한 수: { $subject }.
drill-tip-line = 정답: { $subject }.
drill-tip-holds = 막는 수: { $subject }.

drill-undo = 무르기
drill-solution = 정답
drill-retry = 재도전
drill-bad-position = 둘 수 없는 국면입니다: { $cause }
