-- One row per row of a Parquet corpus, with its word and its count as text.
with picked as (
    select
        file_row_number + 1 as line,
        columns([$word_column]) as spelling,
        columns([$count_column]) as number
    from read_parquet($path, file_row_number = true, hive_partitioning = false)
)

select
    line,
    coalesce(spelling::varchar, '') as word,
    -- As text, the decimal 7.000 could be read as seven thousand, so it goes through double.
    if(typeof(number) like 'DECIMAL%', try_cast(number as double)::varchar, number::varchar) as count
from picked
