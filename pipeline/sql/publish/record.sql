-- One row per word of the game's length that a source holds, listed or not. `explain` reads these.
with mentions as (
    select word, source || if(regexp_matches(tag, '^(base|inflected|$)'), '', ':' || replace(tag, ' ', '_')) as source
    from listings
    where length(word) = $length and role not like 'known%'
        and not (role = 'lemmas' and source in (select source from listings where role = 'dictionary'))

    union all
    select word, $corpus_source
    from scale
    where $whole_corpus or word in (select word from corrected union select word from listings)
),

held as (
    select word, array_to_string(list_sort(list_distinct(list(source))), ' ') as sources from mentions group by word
),

known as (
    select word from held union select word from corrected
)

select
    word,
    sources,
    if($show_counts, coalesce(corrected.count, names.count), null) as count,
    first_score,
    corrected.name::int as name,
    familiar::int as familiar,
    category,
    effects.effects,
    grounds
from known
left join held using (word)
left join corrected using (word)
left join names using (word)
left join effects using (word)
order by word
