# Translated by a language model.

today-title = Сегодня
today-streak = Дней подряд: { $count }
today-no-streak = Решите задачу, чтобы начать серию.
today-keep-streak = Позанимайтесь сегодня, чтобы её сохранить.
today-daily = Задача дня
today-solve = Решить
today-done = Готово
today-repeats = Повторение
today-due = Пора повторить: { $count }
today-drill = Тренировка: { $theme }
today-weakest = Ваша самая слабая тема
today-best = Ваш рекорд: { $count }
today-course = Курс
