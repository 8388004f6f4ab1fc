# Translated by a language model.

rank-kyu = { $number }級
rank-dan = { $number }段
rank-placement = 認定戦 { $games }/{ $all }
rank-rated = レート戦
rank-unrated = レート対象外
rank-given-up = 負けとして記録済み
rank-at-mine = 棋力に合わせる
rank-fixed = レベルを選ぶ
rank-title = あなたの段級位
rank-refusal = この対局はレート戦です。補助を使うと対象外になります。
rank-ask-aid = この対局はレート対象外になります。
rank-go-on = それでも使う
rank-ask-give-up = 対局を放棄しますか？負けになります。
rank-at-stake = 別のレート戦を始めるか閉じると、途中のレート戦は負けになります。
rank-about-even = コンピューターが棋力を合わせ、先後は交互です。15 × 15 以上の五目並べがレート対象です。
rank-own-scale = この段級位は wuziqi 独自のもので、どの連盟のものでもありません。
rank-none = コンピューターと5局打つと段級位がつきます。
rank-graph = 対局ごとのレート
rank-cannot = レート対象は 15 × 15 以上の盤の五目並べだけです。
rank-in-play = このレート対局はまだ続いています。終えてから検討してください。
