package dev.tenon.benchmarks.questions;

import dev.tenon.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;

/**
 * One question, as each side asks it.
 *
 * @param <A> a row of the answer, with its keys first
 */
public interface Question<A extends Record> {
  /** The questions that are timed. A new one needs only its class, and its place here. */
  List<Question<?>> ALL = List.of(new Question3());

  /** Its name in the command, such as {@code q3}. */
  String name();

  /** The question in words. */
  String title();

  /** Tenon's steps, on rows with {@code skipUnused}. */
  Rows<A> tenon(Rows<Row> rows);

  /** The same steps, on rows without it. */
  Rows<A> tenonWhole(Rows<WholeRow> rows);

  /** The answer by the collectors of {@code java.util.stream}. */
  List<A> streams(Stream<Row> rows);

  /** The query, on a table called {@code x}. */
  String sql();

  /** The current row of the query's result. */
  A read(ResultSet result) throws SQLException;
}
