package dev.tenon.jdbc.internal.dialect;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sends MySQL many rows in a statement, as its drivers send a batch one row at a time. */
final class MySqlStatements extends Statements {
  /** The protocol allows 65,535. */
  private static final int MOST_PARAMETERS = 30_000;

  /** From a thousand on, MariaDB makes a join of a list. */
  private static final int MOST_KEYS = 500;

  /** The server tries the cases of an update one after another, for each row. */
  private static final int MOST_CASES = 50;

  private final MySql mySql;

  MySqlStatements(MySql dialect) {
    super(dialect);
    mySql = dialect;
  }

  @Override
  public boolean readsASnapshot() {
    return true;
  }

  @Override
  public List<List<List<@Nullable Object>>> select(
      Target target, List<List<@Nullable Object>> keys, boolean lock, ReadBudget budget)
      throws SQLException {
    List<List<List<@Nullable Object>>> found = new ArrayList<>();
    sendInPieces(
        target, keys, MOST_KEYS, some -> found.addAll(selectByKey(target, some, lock, budget)));
    return found;
  }

  private List<List<List<@Nullable Object>>> selectByKey(
      Target target, List<List<@Nullable Object>> keys, boolean lock, ReadBudget budget)
      throws SQLException {
    List<List<@Nullable Object>> rows = selectAll(target, keys, lock, budget);
    if (keys.size() == 1) {
      return List.of(rows);
    }
    Map<Object, List<List<@Nullable Object>>> byKey = new HashMap<>();
    List<List<List<@Nullable Object>>> found = new ArrayList<>();
    for (List<@Nullable Object> key : keys) {
      found.add(byKey.computeIfAbsent(canonical(target, key), unused -> new ArrayList<>(1)));
    }
    for (List<@Nullable Object> row : rows) {
      List<List<@Nullable Object>> own = byKey.get(canonical(target, keyIn(target, row)));
      if (own == null) {
        // The collation has matched another spelling, and only the server knows of which key.
        found.clear();
        for (List<List<@Nullable Object>> half : inPieces(keys, (keys.size() + 1) / 2)) {
          found.addAll(selectByKey(target, half, lock, ReadBudget.unlimited()));
        }
        return found;
      }
      own.add(row);
    }
    return found;
  }

  private static List<@Nullable Object> canonical(Target target, List<@Nullable Object> key) {
    return IntStream.range(0, key.size())
        .<@Nullable Object>mapToObj(
            i -> target.columns().get(target.foundBy().get(i)).asKey(key.get(i)))
        .toList();
  }

  private List<List<@Nullable Object>> selectAll(
      Target target, List<List<@Nullable Object>> keys, boolean lock, ReadBudget budget)
      throws SQLException {
    String sql =
        "SELECT "
            + each(
                target,
                target.all(),
                ", ",
                (name, index) -> MySqlValues.selected(target.columns().get(index), name))
            + " FROM "
            + dialect.quote(target.table())
            + whereAny(target, keys.size())
            + (lock ? dialect.locking() : "");
    try (PreparedStatement query = prepare(sql, keys)) {
      mySql.stream(query);
      return Dialect.rows(query.executeQuery(), row -> budget.charge(read(target, row)));
    }
  }

  @Override
  public void insert(Target target, List<List<@Nullable Object>> rows) throws SQLException {
    String row = "(" + repeated("?", target.columns().size(), ", ") + ")";
    sendInPieces(
        target,
        rows,
        MOST_PARAMETERS / target.columns().size(),
        some -> execute(insertInto(target) + " VALUES " + repeated(row, some.size(), ", "), some));
  }

  @Override
  public void update(Target target, List<List<@Nullable Object>> rows) throws SQLException {
    int perRow = target.others().size() * (target.foundBy().size() + 1) + target.foundBy().size();
    int most = Math.max(1, Math.min(MOST_CASES, MOST_PARAMETERS / perRow));
    sendInPieces(target, rows, most, some -> updateByCases(target, some));
  }

  /** ON DUPLICATE KEY would run an insert's triggers, and want a value for every column. */
  private void updateByCases(Target target, List<List<@Nullable Object>> rows) throws SQLException {
    List<List<@Nullable Object>> keys = rows.stream().map(row -> keyIn(target, row)).toList();
    List<List<@Nullable Object>> arguments = new ArrayList<>();
    for (int column : target.others()) {
      for (int i = 0; i < rows.size(); i++) {
        arguments.add(keys.get(i));
        arguments.add(rows.get(i).subList(column, column + 1));
      }
    }
    arguments.addAll(keys);
    String cases = repeated("WHEN " + hasKey(target) + " THEN ?", rows.size(), " ");
    execute(
        "UPDATE "
            + dialect.quote(target.table())
            + " SET "
            + each(
                target, target.others(), ", ", (name, index) -> name + " = CASE " + cases + " END")
            + whereAny(target, rows.size()),
        arguments);
  }

  private static List<@Nullable Object> keyIn(Target target, List<@Nullable Object> row) {
    return target.foundBy().stream().<@Nullable Object>map(row::get).toList();
  }

  @Override
  public void delete(Target target, List<List<@Nullable Object>> keys) throws SQLException {
    String delete = "DELETE FROM " + dialect.quote(target.table());
    sendInPieces(
        target, keys, MOST_KEYS, some -> execute(delete + whereAny(target, some.size()), some));
  }

  private String whereAny(Target target, int keys) throws SQLException {
    if (target.foundBy().size() == 1) {
      return " WHERE "
          + each(target, target.foundBy(), "", (name, index) -> name)
          + (" IN (" + repeated("?", keys, ", ") + ")");
    }
    return " WHERE " + repeated(hasKey(target), keys, " OR ");
  }

  private void execute(String sql, List<List<@Nullable Object>> rows) throws SQLException {
    try (PreparedStatement statement = prepare(sql, rows)) {
      statement.executeUpdate();
      dialect.requireUnchanged(statement);
    }
  }

  private PreparedStatement prepare(String sql, List<List<@Nullable Object>> rows)
      throws SQLException {
    List<@Nullable Object> values = new ArrayList<>();
    rows.forEach(values::addAll);
    PreparedStatement statement = dialect.connection.prepareStatement(sql);
    bind(statement, values);
    return statement;
  }

  private interface Sender {
    void send(List<List<@Nullable Object>> rows) throws SQLException;
  }

  /** So many rows at a time, in a fixed zone if the table has moments. */
  private void sendInPieces(
      Target target, List<List<@Nullable Object>> rows, int most, Sender sender)
      throws SQLException {
    boolean hasMoments =
        target.columns().stream().anyMatch(column -> column.kind() == SqlKind.MOMENT);
    Dialect.Setting zone = hasMoments ? dialect.readingMoments() : () -> {};
    try (zone) {
      for (List<List<@Nullable Object>> some : inPieces(rows, most)) {
        sender.send(some);
      }
    }
  }

  private static String repeated(String piece, int times, String separator) {
    return String.join(separator, Collections.nCopies(times, piece));
  }

  private static <V> List<List<V>> inPieces(List<V> all, int most) {
    return IntStream.iterate(0, from -> from < all.size(), from -> from + most)
        .mapToObj(from -> all.subList(from, Math.min(all.size(), from + most)))
        .toList();
  }
}
