# Translated by a language model.

lobby-title = Зал
lobby-ladder = Рейтинг
lobby-rated = На рейтинг
lobby-casual = Без рейтинга
lobby-rating = Рейтинг
lobby-moves-first = первым ходит соперник
lobby-moves-second = первым ходите вы
lobby-quick = Быстрая партия на рейтинг
lobby-own-challenge = Другая партия
lobby-post = Бросить вызов
lobby-waiting = Ждём живого соперника…
lobby-play-computer = Пока сыграть с компьютером
lobby-challenges = Открытые вызовы
lobby-no-challenges = Сейчас больше никто не ждёт.
lobby-games = Смотреть партии
lobby-your-games = Ваши партии
lobby-here = Сейчас здесь
lobby-about = Партии из зала открыты всем. Для закрытой пригласите друга с главной страницы.
lobby-no-ladder = По этим правилам на рейтинг ещё не играли.
lobby-public-games = Открытые партии
