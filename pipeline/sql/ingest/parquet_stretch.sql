-- One row per row in a short sample of a Parquet corpus, from which Python finds the columns.
select * exclude (file_row_number)
from read_parquet($path, file_row_number = true, hive_partitioning = false)
where file_row_number >= $start and file_row_number < $start + $rows
