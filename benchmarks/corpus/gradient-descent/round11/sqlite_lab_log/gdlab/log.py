import sqlite3


class Log:
    def __init__(self):
        self.db = sqlite3.connect(":memory:")
        self.db.execute("CREATE TABLE step (exercise TEXT, start TEXT, method TEXT, k INTEGER, loss REAL, x REAL, y REAL)")

    def recorder(self, exercise, start, method):
        key = (exercise, "(" + ", ".join(f"{c:g}" for c in start) + ")", method)

        def record(k, loss, x, y=None):
            self.db.execute("INSERT INTO step VALUES (?, ?, ?, ?, ?, ?, ?)", (*key, k, loss, x, y))

        return record

    def distinct(self, column, exercise):
        query = f"SELECT {column} FROM step WHERE exercise = ? GROUP BY {column} ORDER BY MIN(rowid)"
        return [value for (value,) in self.db.execute(query, (exercise,))]

    def run(self, exercise, start, method):
        query = "SELECT k, loss, x, y FROM step WHERE exercise = ? AND start = ? AND method = ? ORDER BY k"
        return zip(*self.db.execute(query, (exercise, start, method)))

    def summary(self, exercise):
        query = "SELECT start, method, MAX(k), loss FROM step WHERE exercise = ? GROUP BY start, method"
        return self.db.execute(query, (exercise,)).fetchall()
