# Translated by a language model.

aid-hint = ヒント：{ $move }。{ $reason }
aid-hint-wins = この手で勝ちです。
aid-hint-forces = { $shape }ができて、必勝です。
aid-hint-forces-quietly = ここから必勝手順が始まります。
aid-hint-blocks = { $shape }を止める手です。
aid-hint-lost = { $opponent }に必勝手順がありますが、見逃すかもしれません。
aid-hint-prevents = { $point }から始まる{ $opponent }の必勝手順を防ぎます。
aid-hint-makes = { $shape }ができるので、相手は応じるしかありません。
aid-hint-draws = 引き分けを保つ手です。双方最善なら勝負はつきません。
aid-hint-denies = { $opponent }が{ $shape }を作れる点を先に押さえます。
aid-hint-prepares = { $point }での{ $shape }を狙う手です。
aid-hint-estimate = コンピューターのおすすめです。勝敗は読み切れていません。
