# Translated by a language model.

explorer-title = Справочник
explorer-no-games = Партий нет
explorer-move = Ход
explorer-indexing = Идёт индексация библиотеки. Осталось записей: { $count }
book-make = Собрать книгу
book-depth = Ходов в варианте, если не все
book-about = Записи, отмеченные в таблице, а иначе все найденные ({ $count }), объединяются в новый анализ. Сами они не меняются.
book-title = Книга из записей: { $count }
book-made = Создан анализ { $id }. Объединено записей: { $count }.
book-left-out = Пропущено записей: { $count }. У них другие правила или начало, либо книга переполнена.
