package dev.tenon.processor.proof.oracle;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The frame of a window. Each width is 0 where it does not reach.
 *
 * @param time the first sort key, or null for a frame of rows
 */
record Reach(int back, int ahead, Term time) {
  static Reach any(Dice dice, Order order) {
    Order.Key first = order.keys().isEmpty() ? null : order.keys().get(0);
    boolean inTime =
        first != null
            && !first.direction().equals(" desc")
            && Set.of(Kind.DATE, Kind.DATE_TIME, Kind.OFFSET_DATE_TIME)
                .contains(first.term().kind());
    List<Integer> widths = inTime ? List.of(1, 2, 366, 367) : List.of(1, 2, 3, 7);
    int back = dice.oneIn(4) ? 0 : dice.pick(widths);
    return new Reach(
        back, back == 0 || dice.oneIn(3) ? dice.pick(widths) : 0, inTime ? first.term() : null);
  }

  List<Row> rows(List<Row> group, int at, Struct outer) {
    return IntStream.range(0, group.size())
        .filter(
            other ->
                time == null
                    ? covers(other - at, 1)
                    : covers(timeOf(group.get(at), outer), timeOf(group.get(other), outer)))
        .mapToObj(group::get)
        .toList();
  }

  private boolean covers(Instant own, Instant other) {
    return (own == null || other == null)
        ? Objects.equals(own, other)
        : covers(other.toEpochMilli() - own.toEpochMilli(), 86_400_000);
  }

  private boolean covers(long distance, long unit) {
    return distance == 0 || Math.abs(distance) < (distance < 0 ? back : ahead) * unit;
  }

  private Instant timeOf(Row row, Struct outer) {
    Object value = time.value(outer.with(row.value()));
    Object local = value instanceof LocalDate day ? day.atStartOfDay() : value;
    Stop.openIf(local instanceof LocalDateTime far && Math.abs(far.getYear()) > 1_000_000);
    return local instanceof LocalDateTime known
        ? known.toInstant(ZoneOffset.UTC)
        : local == null ? null : ((OffsetDateTime) local).toInstant();
  }

  @Override
  public String toString() {
    String unit = time == null ? " rows" : " days";
    return " over "
        + (back > 0 ? back + unit : "")
        + (back > 0 && ahead > 0 ? ", " : "")
        + (ahead > 0 ? ahead + unit + " ahead" : "");
  }
}
