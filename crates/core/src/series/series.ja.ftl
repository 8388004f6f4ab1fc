# Translated by a language model.

series-example = お手本
series-your-turn = あなたの番
series-try-it = やってみる
series-skip = スキップ
series-follow = 印の点を選んでください。
series-score = 正解 { $solved } · ミス { $misses }/{ $most }
series-more-stars = クリア。ヒントも間違いもなければ星三つです。
series-passed = 合格！この章は修了です。
series-not-passed = 今回は不合格です。この章のステージで学べます。
series-new-best = 自己ベスト：{ $solved }問！
series-rush-over = { $solved }問正解。自己ベストは{ $best }問です。
series-found = { $all }問中{ $solved }問正解です。
series-rush = 3分ラッシュ
series-rush-about = できるだけ多く解きましょう。初手で計時が始まり、3回のミスで終了です。
