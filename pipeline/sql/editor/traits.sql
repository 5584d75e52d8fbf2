-- One row per listed word, with what the editor, who picks the daily answers, may like in it.
-- Past answers are not used, so a word is not familiar just because it was played. Nor are scores,
-- so a change to the scoring parameters does not refit this model.
select
    word,
    answer,
    -- Its log-weight before fitting: as a first-time answer, and as a repeat.
    ln(factor * if(answer, if(offensive, $likelihood_unlikely_factor, 1), outsider)) as start,
    ln(factor * if(offensive, $likelihood_unlikely_factor, 1)) as start_again,
    -- Each further column is a feature.
    ln(coalesce(chance, 1)) as like_the_answers,
    greatest(coalesce(recent, 0) - 1.5, 0) as very_common,
    coalesce(recent, -1.5) as recent,
    corpus is null as not_in_corpus,
    not known as unfamiliar,
    known and base and not (name or sensitive) as fair_base_form,
    not base as inflected,
    sensitive,
    slang_listed as profane,
    norms,
    everyday,
    ends_y,
    looks_plural(word) as ends_s,
    len(list_distinct(split(word, ''))) < length(word) as repeats_a_letter
from corrected
join (select * rename (slang as slang_listed) from features) using (word)
join likelihoods using (word)
order by word
