-- One row per listed word, with its final score and flags. An override beats every rule.
-- A column of lexicon.csv is a column of this table, or of `likelihoods`.

-- Each word's overrides, gathered in one row. `says['name']` is null unless one sets that flag.
with actions as (
    select
        word,
        bool_or(action = 'add') as added,
        bool_or(action = 'remove') as dropped,
        any_value(spelling) filter (action = 'add' and spelling <> word) as typed,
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
        if(scores.accepted, null, typed) as typed,  -- a word that is there already keeps its spelling
        coalesce(factor, 1) as factor,
        coalesce(factor > 1, false) as vouched_for,
        -- It is a guess, although the dictionary lacks it.
        coalesce(is_addition or added and scores.accepted is not true, false) as is_addition
    from scores
    full join actions using (word)
    left join scale using (word)
    left join (select word, is_addition from guesses) using (word)
    where (scores.word is not null or added) and dropped is not true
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
        -- `known` is familiar on its own merits, and not for having been a daily answer.
        coalesce(says['familiar'], vouched_for or flags.familiar, false) as known,
        -- Webster's lists some rare plurals, such as POLOS, as words of their own.
        says['base'] is null and (flags.grounds['base'] = 'assumed'
            or flags.grounds['base'] = 'reference' and not (flags.familiar or played)) as base_is_doubtful,
        coalesce(flags.spelling, 'any') as spelling,
        flags.twin,
        coalesce(typed, flags.written, word) as written,
        flags.grounds['familiar'] like 'judged:%' or says['familiar'] or vouched_for or played as is_read,
        coalesce(flags.function_word, false) as function_word,
        coalesce(flags.child, false) as children_know
    from listed
    left join flags using (word)
),

-- The one statement of what is fair. `unfair` names all that keeps a word from being an answer.
-- It goes by what the word is, since the recipe's `plural` misses BOXES and catches ALIAS.
-- That rule decides only where the sources cannot tell a base form from an inflection.
judged as (
    select
        *,
        coalesce(says['familiar'], known or played) as familiar,
        coalesce(
            says['plural'],
            if(base_is_doubtful, plural, $rule_plurals and is_s_form(word, base) and not answer)
        ) as really_plural,
        if(says['fair'], '', concat_ws(' ',
            if(really_plural, 'plural', null),
            if(slang, 'slang', null),
            if(name, 'name', null),
            if(offensive, 'offensive', null),
            if(sensitive, 'sensitive', null),
            if(not accepted, 'unaccepted', null),
            if(not familiar, 'unfamiliar', null),
            if(is_addition and is_read is not true, 'unread', null),
            -- English games serve ASKED. In a language with no plural rule, only a base form is fair.
            if(not (base or $rule_plurals), 'inflected', null),
            if(not says['fair'], 'override', null)
        )) as unfair
    from flagged
)

select
    * exclude (says),
    unfair = '' as fair,
    coalesce(says['child'], children_know and fair) as child
from judged
