-- One row per listed word, once the overrides are applied.
with actions as (
    select
        word,
        bool_or(action = 'add') as added,
        bool_or(action = 'remove') as dropped,
        any_value(number) filter (action in ('add', 'score'))::int as score,
        any_value(number) filter (action = 'likelihood') as factor,
        any_value(action = 'flag') filter (flag = 'offensive') as offensive,
        any_value(action = 'flag') filter (flag = 'plural') as plural,
        any_value(action = 'flag') filter (flag = 'slang') as slang,
        any_value(action = 'flag') filter (flag = 'name') as name
    from overrides
    group by word
)

select
    word,
    scale.count,
    coalesce(scale.score, $score_missing) as first_score,
    coalesce(actions.score, scores.score, scale.score, $score_missing) as score,
    coalesce(added or scores.accepted, false) as accepted,
    coalesce(scores.answer, false) as answer,
    coalesce(actions.plural, scores.plural, false) as plural,
    coalesce(actions.slang, scores.slang, false) as slang,
    coalesce(actions.offensive, flags.category is not null) as offensive,
    coalesce(actions.name, flags.name, false) as name,
    flags.category,
    coalesce(factor, 1) as factor,
    coalesce(added or factor > 1, false) as vouched_for
from scores
full join actions using (word)
left join scale using (word)
left join flags using (word)
where (scores.word is not null or added) and dropped is not true
