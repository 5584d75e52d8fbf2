-- One row per word that is offensive, or known mainly as a name. Neither changes a score.
with entries as (
    select
        word,
        bool_or(role = 'answers') as answer,
        bool_or(role in ('everyday', 'dictionary') and tag = 'capital') as capitalised,
        bool_or(role = 'everyday' and tag = 'lower' or role = 'lemmas' and tag like 'inflected%'
            or role = 'dictionary' and tag = 'lower' or role = 'nouns') as everyday,
        bool_or(role = 'names') as in_census,
        bool_or(role = 'names' and tag = 'first names') as first_name
    from listings
    where length(word) = $length
    group by word
),

known_as_names as (
    select word
    from entries
    where $rule_names and not answer and (
        (capitalised or in_census) and not everyday  -- TEXAS
        or capitalised and first_name                -- PETER
        or capitalised and $rule_floor               -- JAPAN, which the answer list passed over
    )
)

select word, known_as_names.word is not null as name, offensive.category
from known_as_names
full join offensive using (word)
