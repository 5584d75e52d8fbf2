-- One row per word, with the spelling that a dictionary would print for it: avião for AVIAO.
with offered as (
    select
        word,
        spelling,
        bool_or(role in ('dictionary', 'answers') and tag <> 'capital' or role = 'nouns' and tag <> 'name') as in_dictionary,
        -- German's dictionary also has stems in lower case that serve only to make compounds.
        bool_or(is_stem and (spelling <> lower(spelling) or not $nouns_have_capitals)
            or role = 'lemmas' and tag like 'base%') is true as is_base
    from folded
    where length(word) = $length and playable(word)
        and (role in ('dictionary', 'answers', 'nouns') or role = 'lemmas' and not starts_with(tag, 'inflected capital'))
    group by word, spelling
),

-- wordfreq has no capitals, and writes ß as ss.
counted as (
    select offered.*, coalesce(sum(count), 0) as count
    from offered
    left join uses on uses.word = replace(lower(spelling), 'ß', 'ss')
    group by all
),

-- The noun ópera beats the commoner verb form opera, unless it is far rarer.
ranked as (
    select *, is_base and count * $flags_own_word_ratio >= max(count) over (partition by word) as leads
    from counted
)

select word, spelling as written, in_dictionary
from ranked
qualify row_number() over (
    partition by word
    order by in_dictionary desc, leads desc, count desc, spelling = lower(spelling) desc, spelling
) = 1
