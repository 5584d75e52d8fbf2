-- One row per line of a text corpus, with its word and its count as they are written.
-- Whole lines are read and split here, so that no row is dropped unseen and each keeps its number.
with lines as (
    select $skip + row_number() over () as line, text
    from read_csv($path, columns = {text: 'varchar'}, delim = e'\x01', quote = '', escape = '',
        header = false, skip = $skip, auto_detect = false, new_line = '\n', compression = 'none',
        hive_partitioning = false, buffer_size = $buffer_size, max_line_size = $max_line_size)
),

split as (
    select line, case
        when contains(text, '"')
            then list_transform(regexp_extract_all(text, $cell, 1), lambda cell: unquote(cell))
        when $separator = ' ' then regexp_split_to_array(trim(text), '\s+')
        else split(text, $separator)
    end as cells
    from lines
    where text <> $header and not is_comment(text)
)

select
    line,
    coalesce(cells[$word_column], '') as word,
    case
        when $by_year then summed_years(cells[$count_column:])
        when len(cells) <= $width or array_to_string(cells[$width + 1:], '') = ''
            then cells[$count_column]
        -- Extra cells are joined to a count in the last column, so an unquoted 1,234 is one number.
        when $count_column = $width then array_to_string(cells[$count_column:], $separator)
    end as count
from split
