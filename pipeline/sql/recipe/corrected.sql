-- One row per listed word, once the overrides are applied.
with actions as (
    select
        word,
        bool_or(action = 'add') as added,
        bool_or(action = 'remove') as dropped,
        any_value(number) filter (action in ('add', 'score'))::int as score,
        any_value(number) filter (action = 'likelihood') as factor,
        map(list(flag) filter (flag is not null), list(action = 'flag') filter (flag is not null)) as says
    from overrides
    group by word
),

listed as (
    select
        word,
        scale.count,
        coalesce(scale.score, $score_missing) as first_score,
        coalesce(actions.score, scores.score, scale.score, $score_missing) as score,
        coalesce(added or scores.accepted, false) as accepted,
        coalesce(scores.answer, false) as answer,
        days.word is not null as played,
        coalesce(says['plural'], scores.plural, false) as plural,
        coalesce(says['slang'], scores.slang, false) as slang,
        coalesce(says['offensive'], flags.offensive, false) as offensive,
        coalesce(says['base'], flags.base, true) as base,
        coalesce(says['name'], flags.name, false) as name,
        coalesce(says['sensitive'], flags.sensitive, false) as sensitive,
        coalesce(added or factor > 1, false) as vouched_for,
        -- The plural rule misses BOXES, whose stem is not BOXE. It must not pass for fair.
        flags.familiar and flags.s_form and says['base'] is not true
            and says['familiar'] is null and not (scores.plural or scores.answer or vouched_for) as missed_plural,
        coalesce(says['familiar'], vouched_for or flags.familiar and missed_plural is not true, false) as known,
        coalesce(says['familiar'], known or played) as familiar,
        says['fair'] as fair,
        flags.category,
        flags.grounds,
        coalesce(factor, 1) as factor
    from scores
    full join actions using (word)
    left join scale using (word)
    left join flags using (word)
    left join (select distinct word from days) as days using (word)
    where (scores.word is not null or added) and dropped is not true
)

-- Where no rule finds the plurals, as outside English, only a base form is fair.
select * exclude (vouched_for, missed_plural) replace (
    coalesce(fair, accepted and familiar and (base or $rule_plurals)
        and not (plural or slang or name or offensive or sensitive)) as fair,
    concat_ws(' ',
        case
            when familiar and not known then concat_ws(' ', regexp_replace(grounds, ' familiar:\S+', ''), 'familiar:played')
            when vouched_for then concat_ws(' ', regexp_replace(grounds, ' familiar:\S+', ''), 'familiar:vouched')
            when missed_plural then regexp_replace(grounds, 'familiar:\S+', 'familiar:missed_plural')
            else grounds
        end,
        if(not fair, 'fair:barred', null)
    ) as grounds
)
from listed
