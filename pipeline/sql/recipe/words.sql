-- One row per word that the sources bring in, with the evidence that the rules need.
-- A `listings` row says that a source, playing some role, holds a word.
with evidence as (
    select
        word,
        bool_or(role = 'answers') as answer,
        bool_or(role = 'dictionary' and tag = 'capital') as capitalised,
        bool_or(role = 'reference' and tag not like '%capital') and $broad as in_reference,
        bool_or(role = 'slang') and $rule_slang as in_slang,
        string_agg(distinct tag, ' and ' order by tag) filter (role = 'names') as name_lists
    from listings
    where length(word) = $length
    group by word
),

judged as (
    select
        word, count, name_lists, capitalised, in_slang,
        answer is true as answer,
        accepted is true as accepted,
        (in_reference and count is not null) is true as attested
    from evidence
    full join guesses using (word)
    left join counts using (word)
)

select
    word, count, accepted, answer, name_lists,
    capitalised and not attested as only_capitalised,
    not (accepted or attested) and in_slang as slang  -- only the slang lists brought it
from judged
where accepted or capitalised or attested or in_slang
