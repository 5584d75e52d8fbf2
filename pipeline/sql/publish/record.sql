-- One row per word of the game's length that a source holds, listed or not. `explain` reads these.
-- A token is common in recent text, but no word of the lists, as MESSI is. Rarer ones go unrecorded.
with tokens as (
    select word, 'token' as ground
    from zipf_values
    where length(word) = $length and zipf >= $flags_everyday_zipf
        and word not in (select word from corrected union select word from names)
),

mentions as (
    select word, source || if(regexp_matches(tag, '^(base|inflected|$)'), '', ':' || replace(tag, ' ', '_')) as source
    from listings
    where length(word) = $length and role not like 'known%'
        and not (role = 'lemmas' and source in (select source from listings where role = 'dictionary'))

    union all
    select word, $corpus_source
    from scale
    where $whole_corpus or word in (select word from corrected union select word from listings)

    union all
    select word, $recent_source from tokens
),

held as (
    select word, array_to_string(list_sort(list_distinct(list(source))), ' ') as sources from mentions group by word
),

overridden as (
    select word, list(flag order by flag) as flags from changes where flag is not null group by word
),

-- A past answer or an override makes a word familiar, whatever its rule found.
vouchers as (
    select word, case when familiar and not known then 'played' when vouched_for then 'vouched' end as voucher
    from corrected
),

explained as (
    select corrected.*, category, overridden.flags as overridden, list_concat([
        e.key || ':' || e.value for e in map_entries(flags.grounds) if e.key <> 'familiar' or voucher is null
    ], ['familiar:' || voucher, 'written:' || written_ground]) as grounds
    from corrected
    join vouchers using (word)
    left join flags using (word)
    left join overridden using (word)
)

select
    word, sources, first_score, explained.name, familiar, category, effects.effects,
    really_plural and familiar and not plural as missed_plural,
    nullif(unfair, '') as unfair,
    if($show_counts, coalesce(explained.count, names.count), null) as count,
    nullif(array_to_string(list_concat(['accepted:' || nullif(coalesce(guesses.ground, tokens.ground), 'dictionary')], grounds), ' '), '') as grounds,
    array_to_string(overridden, ' ') as overridden
from held
full join explained using (word)
left join names using (word)
left join guesses using (word)
left join tokens using (word)
left join effects using (word)
