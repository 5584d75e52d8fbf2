-- One row per word that a source or a judgement offers as a guess: whether it is accepted, and on
-- what ground. $broad is false with the user's own dictionary, which is then the whole truth.
with judged as (
    select word, value, reason from judgements where flag = 'accepted' and length(word) = $length and $broad
),

offensive as (
    select distinct word from judgements where flag = 'offensive' and value and length(word) = $length
),

evidence as (
    select
        word,
        bool_or(role = 'answers') as answer,
        bool_or(role = 'dictionary' and tag not like '%capital') as in_dictionary,
        bool_or(role = 'dictionary' and tag = 'capital') as capitalised,
        bool_or(role = 'dictionary' and tag like 'lower%') as spell_checked,
        bool_or(role = 'nouns' and tag <> 'name') as common_noun,
        bool_or(role = 'additions' and tag not like '%capital') as offered
    from listings
    where length(word) = $length
    group by word
),

ruled as (
    select word, case
        when answer then 'dictionary'
        -- A spell-checker accepts numerals such as XVIII. A game's own list is taken as it is.
        when $broad and (spell_checked or offered and not in_dictionary)
            and word similar to 'm{0,4}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})' then 'numeral'
        when in_dictionary or capitalised and (common_noun or not $rule_names) then 'dictionary'
        -- Hunspell makes compounds such as NETZWERK by rules that we do not run.
        when $broad and common_noun and count is not null then 'dictionary'
        -- Frequency alone would accept names and foreign words, so a second list must have the word.
        when $broad and offered and not capitalised and zipf is not null then 'in_use'
    end as ground,
    coalesce(ground <> 'numeral', false) as accepted
    from evidence
    left join counts using (word)
    left join zipf_values using (word)
)

select
    word,
    coalesce(judged.value, ruled.accepted, false) as accepted,
    if(judged.value <> coalesce(ruled.accepted, false), 'judged:' || reason, coalesce(ruled.ground, 'offensive')) as ground,
    coalesce(judged.value, ruled.accepted, false) and ruled.ground is distinct from 'dictionary' as is_addition
from ruled
full join judged using (word)
full join offensive using (word)  -- these are refused anyway, and get a row so that a report can say why
where judged.value or ruled.ground is not null or word in (select word from offensive)
