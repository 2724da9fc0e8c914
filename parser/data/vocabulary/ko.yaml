related_sections: 같이 보기
closing_sections: 각주, 외부 링크, 참고 문헌, 참고 자료
infobox: "* 정보"
stub: 토막글
disambiguation: 동음이의, 동명이인
disambiguation_titles: "* (동음이의)"
furniture: 전거 통제, 위키공용분류, 출처 필요
