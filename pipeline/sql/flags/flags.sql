-- One row per word, with its flags before any override. None of them changes a score.
-- `grounds` is for `explain`, as in {base: 'headword', name: 'judged:brand'}.
with flagged as (
    select
        word,
        bool_or(flag = 'base' and value) as base,
        bool_or(flag = 'familiar' and value) as familiar,
        bool_or(flag = 'name' and value) as name,
        bool_or(flag = 'offensive' and value) as offensive,
        bool_or(flag = 'sensitive' and value) and not offensive as sensitive,
        bool_or(flag = 'child' and value) as child,
        any_value(category) filter (flag = 'offensive' and value) as category,
        map(list(flag order by flag), list(ground order by flag)) as grounds
    from verdicts
    group by word
)

select flagged.*, spelling, twin, written, written_ground,
    -- The commonest words are mostly grammar, as DELLA is, and so are common ones that never inflect.
    coalesce(nativeness is not null and (zipf >= $flags_grammar_zipf
        or zipf >= $flags_uninflected_zipf and kin_share = 0), false) as function_word
from flagged
join traits using (word)
left join twins using (word)
left join written_forms using (word)
