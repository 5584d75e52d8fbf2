-- One row per word: whether it is a dictionary form, and on what ground.
-- An ending alone proves nothing, since ATLAS, OASIS and EXCEED have one too.
select
    word,
    case
        when headword then 'headword'
        when inflected then 'inflected'
        when not $has_lemmas then 'assumed'
        when not $rule_plurals then 'no_entry'
        when in_reference then 'reference'  -- Webster's lists no inflections
        when ends_s or word like '%ed' or word like '%ing' then 'ending'
        else 'assumed'
    end as ground,
    ground in ('headword', 'reference', 'assumed') as value
from traits
