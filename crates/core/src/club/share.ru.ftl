# Translated by a language model.

share-title = Поделиться ссылкой
share-about = По ссылке разбор виден в текущем виде, с комментариями и без движка.
share-to-read = Для чтения
share-to-copy = Для чтения и копирования
share-back = К разбору
share-copy = Скопировать в мои партии
share-read-only = Этот разбор только для чтения. Выберите один из его ходов.
