# Translated by a language model.

lobby-title = ロビー
lobby-ladder = 順位
lobby-rated = レート戦
lobby-casual = フリー対局
lobby-rating = レート
lobby-moves-first = 相手が先手
lobby-moves-second = あなたが先手
lobby-quick = すぐにレート戦
lobby-own-challenge = 条件を決める
lobby-post = 挑戦を出す
lobby-waiting = 人の対戦相手を待っています…
lobby-play-computer = 待つ間コンピューターと打つ
lobby-challenges = 挑戦の一覧
lobby-no-challenges = 今は他に待っている人はいません。
lobby-games = 観戦
lobby-your-games = あなたの対局
lobby-here = 在室
lobby-about = ロビーの対局は公開されます。非公開で打つにはホームから友達を招待してください。
lobby-no-ladder = このルールのレート戦はまだありません。
lobby-public-games = 公開対局
