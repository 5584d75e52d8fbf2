-- One row per listed word, with its final score and flags. An override beats every rule.
-- A column of lexicon.csv is a column of this table, or of `likelihoods`.

-- Each word's overrides, gathered in one row. `says['name']` is null unless one sets that flag.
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

-- The scored words, with those that an override adds and without those that it removes.
listed as (
    select
        word, says, scale.count, scores.plural, scores.slang,
        coalesce(scale.score, $score_missing) as first_score,
        coalesce(actions.score, scores.score, scale.score, $score_missing) as score,
        coalesce(added or scores.accepted, false) as accepted,
        coalesce(scores.answer, false) as answer,
        word in (select word from days) as played,
        coalesce(factor, 1) as factor,
        coalesce(added or factor > 1, false) as vouched_for
    from scores
    full join actions using (word)
    left join scale using (word)
    where (scores.word is not null or added) and dropped is not true
),

-- The plural rule misses BOXES, whose stem is not BOXE. It must not pass for familiar, or fair.
familiarity as (
    select
        word,
        coalesce(flags.familiar and s_form and says['base'] is not true and says['familiar'] is null
            and not (plural or answer or vouched_for), false) as missed_plural,
        -- `known` is familiar on its own merits, and not for having been a daily answer.
        coalesce(says['familiar'], vouched_for or flags.familiar and not missed_plural, false) as known,
        coalesce(says['familiar'], known or played) as familiar
    from listed
    left join flags using (word)
),

-- Each flag is an override's, or else its rule's. The last value is for a word that no source has.
flagged as (
    select
        listed.* exclude (plural, slang),
        coalesce(says['plural'], listed.plural, false) as plural,
        coalesce(says['slang'], listed.slang, false) as slang,
        coalesce(says['offensive'], flags.offensive, false) as offensive,
        coalesce(says['base'], flags.base, true) as base,
        coalesce(says['name'], flags.name, false) as name,
        coalesce(says['sensitive'], flags.sensitive, false) as sensitive,
        coalesce(flags.spelling, 'any') as spelling,
        flags.twin,
        coalesce(flags.function_word, false) as function_word,
        coalesce(flags.child, false) as children_know
    from listed
    left join flags using (word)
)

-- Where no rule finds the plurals, as outside English, only a base form is fair.
select
    * exclude (says),
    coalesce(says['fair'], accepted and familiar and (base or $rule_plurals)
        and not (plural or slang or name or offensive or sensitive)) as fair,
    coalesce(says['child'], children_know and fair) as child
from flagged
join familiarity using (word)
