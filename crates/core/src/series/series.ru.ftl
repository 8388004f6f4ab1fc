# Translated by a language model.

series-example = Пример
series-your-turn = Ваша очередь
series-try-it = Теперь вы
series-skip = Пропустить
series-follow = Выберите отмеченный пункт.
series-score = Решено: { $solved } · Ошибок: { $misses }/{ $most }
series-more-stars = Пройдено. Без советов и ошибок будет три звезды.
series-passed = Сдано! Глава зачтена.
series-not-passed = Пока не сдано. Этому учат этапы главы.
series-new-best = Новый рекорд: { $solved }!
series-rush-over = Решено: { $solved }. Ваш рекорд: { $best }.
series-found = Найдено { $solved } из { $all }.
series-rush = Штурм за три минуты
series-rush-about = Решите как можно больше. Время идёт с первого хода; три ошибки — конец.
