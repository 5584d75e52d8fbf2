-- One row per row of a short stretch of a Parquet corpus, as it is.
select * exclude (file_row_number)
from read_parquet($path, file_row_number = true, hive_partitioning = false)
where file_row_number >= $start and file_row_number < $start + $rows
