# Translated by a language model.

share-title = 링크로 공유
share-about = 링크가 있는 사람은 그때의 연구를 해설과 함께, 엔진 없이 봅니다.
share-to-read = 읽기용
share-to-copy = 읽기와 복사용
share-back = 연구로 돌아가기
share-copy = 내 기보로 복사
share-read-only = 이 연구는 읽기 전용입니다. 들어 있는 수를 따라가세요.
