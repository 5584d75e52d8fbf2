-- One row per word in `subjects`, with what the likelihood model knows about it.
-- Logarithms are centred on a middling word, which keeps their squares from mirroring them.
with held as (
    select
        word,
        bool_or(role = 'lemmas' and tag like 'base%') as base_form,
        bool_or(role = 'lemmas' and tag like 'inflected%') and not base_form as inflection,
        bool_or(role = 'everyday' and tag = 'lower') as everyday,
        bool_or(role = 'everyday' and tag = 'capital') as capitalised,
        bool_or(role = 'names' and tag = 'first names') as first_name,
        bool_or(role = 'names' and tag = 'surnames') as surname,
        bool_or(role = 'scrabble') as scrabble,
        bool_or(role = 'reference') as webster,
        bool_or(role = 'slang') as slang
    from subjects
    left join listings using (word)
    group by word
)

select
    word,
    coalesce(log10(counts.count) - 5.5, 0) as corpus,
    corpus * corpus as corpus_squared,
    counts.count is null as corpus_absent,
    coalesce(log10(recent_counts.count) - 5.5, 0) as recent,  -- wordfreq's Zipf value, less 2.5
    recent * recent as recent_squared,
    recent_counts.count is null as recent_absent,
    word like '%s' and word not like '%ss' and word not like '%us' as ends_s,
    word like '%ed' as ends_ed,
    word like '%er' as ends_er,
    word like '%y' as ends_y,
    coalesce(columns(held.* exclude (word)), false)
from held
left join counts using (word)
left join recent_counts using (word)
