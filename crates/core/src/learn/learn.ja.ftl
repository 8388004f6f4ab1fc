# Translated by a language model.

learn-title = 遊び方
learn-again = 最初から
learn-next = 次へ
learn-play = 対局する
learn-offline = wuziqi に接続できません。起動しているか確認してください。

learn-five-title = 五つ並べたら勝ち
learn-five-task = あなたは黒です。勝ちになる点に打ちましょう。
learn-five-idea = 黒から始めて、黒と白が交互に、空いている交点へ石を置きます。置いた石は動かせず、取られることもありません。縦・横・斜めのどれかに、先に五つ続けて並べたほうが勝ちです。自由ルールの五目並べでは六つ以上でも勝ちですが、標準ルールではちょうど五つのときだけ勝ちになります。
learn-four-title = 四は必ず止める
learn-four-task = 白はあと1手で五連です。止めましょう。
learn-four-idea = あと1手で五連になる並びを「四」といいます。間が空いていても四です。自分が五連を作れるとき以外は、すぐに止めましょう。だからこそ自分の四は役に立ちます。相手は止めるしかなく、また自分の番になるからです。
learn-open-four-title = 達四ができれば勝ち
learn-open-four-task = 達四を作って、勝ちましょう。
learn-open-four-idea = 石が四つ続けて並び、両端が空いている形を「達四」（棒四）といいます。相手は片側しか止められないので、反対側に打てば五連になります。
learn-open-three-title = 活三を止める
learn-open-three-task = 白に活三があります。止めましょう。
learn-open-three-idea = あと1手で達四になる並びを「活三」といいます。達四にされてからでは手遅れなので、今のうちに止めましょう。●●·● のように間の空いた「飛び三」も同じく危険です。初心者の負けの多くは、活三の見落としが原因です。
learn-four-three-title = 四三で勝つ
learn-four-three-task = 白に活三がありますが、先に攻め切れます。勝ちましょう。
learn-four-three-idea = 狙いが一つだけでは止められてしまうので、勝つには1手で二つの狙いを作ります。四と活三を同時に作るのが「四三」です。相手が四を止めても活三が残り、次に達四にできます。
learn-fouls-title = 連珠の禁手
learn-fouls-task = 黒が打てない点を3つ見つけましょう。
learn-fouls-idea = 先手はとても有利なので、連珠では黒に三つの禁手があります。1手で活三を二つ作る「三三」、四を二つ作る「四四」、六つ以上並べる「長連」です。四三は打ってもよく、ちょうど五つ並べば必ず勝ちです。白に禁手はありません。

learn-going = いい手です。
learn-missed = そこではありません。別の点を試しましょう。
learn-done = お見事！
learn-found = { $all }か所のうち{ $found }か所を見つけました。
learn-makes = { $point }で{ $shape }ができます。
learn-blocks = { $point }で{ $shape }が止まります。
learn-idle = { $point }は攻めにも防ぎにもなっていません。
learn-allowed = { $point }は禁手ではありません。
learn-white-makes = 白は{ $point }に打ち、{ $shape }を作りました。
learn-white-blocks = 白は{ $point }に止めました。
learn-keeps = まだ{ $shape }が残っています。続けましょう。
