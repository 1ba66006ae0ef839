"""Writes the files in this folder. Needs pandas, pyarrow, openpyxl and xlsxwriter."""
from datetime import date, datetime, time, timedelta
from decimal import Decimal

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import xlsxwriter

plays = pd.DataFrame({"user": [f"u{n % 7}" for n in range(1200)], "plays": [n % 5 for n in range(1200)]})
for codec in ["none", "snappy", "gzip", "zstd", "brotli", "lz4"]:
    table = pa.Table.from_pandas(plays).replace_schema_metadata()
    pq.write_table(table, f"{codec}.parquet", compression=codec, row_group_size=1100, write_page_checksum=True)

noon = datetime(2024, 3, 13, 12, 0, 0, 250000)
types = {
    "signed": pa.array([-(2**63) + 1, None]),
    "unsigned": pa.array([2**64 - 1, 7], pa.uint64()),
    "id": pa.array([Decimal(10**25 + 1), Decimal(100)], pa.decimal128(38, 0)),
    "price": pa.array([Decimal("-0.05"), Decimal("10.00")], pa.decimal128(5, 2)),
    "single": pa.array([0.1, float("nan")], pa.float32()),
    "day": pa.array([date(2024, 3, 13), None]),
    "local": pa.array([noon, None], pa.timestamp("ns")),
    "utc": pa.array([noon, None], pa.timestamp("ms", "UTC")),
    "clock": pa.array([time(8, 30), None]),
    "tags": pa.array([["a", "é"], []]),
    "user": pa.array([{"id": 2**60 + 1, "name": "ann"}, None]),
}
pq.write_table(pa.table(types), "types.parquet", store_schema=False)

times = pd.date_range("2024-03-31", periods=3, freq="h", tz="Europe/Berlin", name="time")
pd.DataFrame({"people": [4, 5, 6]}, index=times).to_parquet("indexed.parquet")

book = openpyxl.Workbook()
book.active.title = "Blank"
gym, pool = book.create_sheet("Gym"), book.create_sheet("Pool")
for row in [["Visitors in March"], [], ["time", "people", "note"]]:
    gym.append(row)
for hour in range(24):
    gym.append([datetime(2024, 3, 13) + timedelta(hours=hour), hour + 0.1, "a, b"])
for row in [["day", time(8), time(11)], [date(2024, 3, 13), 40, 95]]:
    pool.append(row)
book.save("sheets.xlsx")

with xlsxwriter.Workbook("1904.xlsx", {"date_1904": True, "default_date_format": "d/m/yy h:mm"}) as book:
    sheet = book.add_worksheet()
    sheet.write_row(0, 0, ["time", "id", "people"])
    sheet.write_row(1, 0, [datetime(2024, 3, 13, 11), "007"])
    sheet.write_formula(1, 2, "=20*2", None, 40)
