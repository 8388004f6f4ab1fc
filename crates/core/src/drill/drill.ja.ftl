# Translated by a language model.

drill-goal-win = { $learner }先で勝つには？
drill-goal-defend = { $learner }先で防ぐには？
drill-goal-improve = { $learner }のもっと良い手は？
drill-goal-refute = { $learner }の手を自由に試そう
drill-checking = { $subject }を確認中…
drill-proven = { $subject }で必勝。続きをどうぞ
drill-refuted = { $subject }は必敗です
drill-still-refuted = やはり{ $opponent }の必勝です
drill-drawn = { $subject }は引き分けになります
drill-good = { $subject }は好手です
drill-worse = { $subject }より良い手があります
drill-unproven = 勝負は続きます
drill-solved = 正解！

drill-between-sentences = {""}
drill-you-make = { $threat }ができました。
drill-makes = { $color }は{ $point }で{ $threat }を作りました。
drill-blocks = { $color }は{ $point }に止めました。
drill-blocks-and-makes = { $color }は{ $point }に止めながら{ $threat }を作りました。
drill-cannot-block = { $point }は禁手（{ $foul }）なので、{ $color }は止められません。

drill-how-win = 必勝を保てる手なら、どれでも正解です。
drill-how-defend = { $opponent }が必勝手順を狙っています。防ぐ手を見つけてください。
drill-how-improve = コンピューターが応手を返し、あなたの手を評価します。
drill-how-refute = 必敗の手なら、どう負けるのかをお見せします。
drill-refutation = 数字は{ $opponent }の勝ち手順です。手を戻すか、好きな防ぎを試してください。
drill-refuted-without-line = これは証明済みですが、手順が長く、今すぐには再現できません。{ $opponent }はコンピューターが最善と見る手で応じます。
drill-lost = { $color }の勝ち：{ $ending }
drill-held = { $subject }で{ $opponent }の攻めを防げます。
drill-four-waits = 損はしていませんが、四は時間稼ぎにしかなりません。次はしっかり防ぎましょう。
drill-no-winner = 双方が最善を尽くせば、ここからはどちらも勝てません。
drill-as-good = コンピューターにも明らかに良い手はほかに見つかりません。あなたの推定勝率は約{ $percent }%です。
drill-bleak = コンピューターにも明らかに良い手はほかに見つかりませんが、あなたの推定勝率は約{ $percent }%にとどまります。
drill-better-exists = この先の勝敗は読み切れていませんが、コンピューターは別の手を推しています。あなたの推定勝率は約{ $percent }%です。
drill-no-win-found = { $subject }の後に必勝手順は見つかりませんでした。打ち進めるか、手を戻してください。
drill-nothing-proven = 勝敗は読み切れていません。あなたの推定勝率は約{ $percent }%です。

drill-tip-make = ヒント：{ $subject }を作りましょう。
drill-tip-block = ヒント：{ $subject }を止めましょう。
drill-tip-beware = ヒント：{ $opponent }に{ $subject }があります。止め方ごとに、その後の展開を考えましょう。
drill-tip-quiet = ヒント：四も活三も作らず、その準備をする手です。
drill-tip-danger = ヒント：放っておくと、{ $opponent }は { $subject } で勝ちます。
drill-tip-hopeless = ヒント：ここではもう防げません。戻って別の手を探しましょう。
drill-tip-play = 次の一手は{ $subject }です。
drill-tip-line = 正解手順：{ $subject }。
drill-tip-holds = 防ぎの手：{ $subject }。

drill-undo = 戻す
drill-solution = 答え
drill-retry = 再挑戦
drill-bad-position = この局面からは打てません：{ $cause }
