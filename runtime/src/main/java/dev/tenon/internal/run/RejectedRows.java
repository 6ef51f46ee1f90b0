package dev.tenon.internal.run;

import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.internal.flow.Notice;
import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.source.RawRecords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives the problems of bad rows their records, and writes those where the user has asked. */
final class RejectedRows {
  private static final int MOST_REASONS = 20;
  private static final RejectsLayout OF_USERS_SOURCE = new RejectsLayout.Plain("records", "", "");

  private final RawRecords records;
  private final @Nullable RejectsFiles files;

  // A record may give several bad rows, one after another, and is written once for them all.
  private final List<Problem> reasons = new ArrayList<>();
  private RawRecords.@Nullable Found unwritten;
  private long unwrittenOrigin;

  RejectedRows(RawRecords records, @Nullable RejectsFiles files) {
    this.records = records;
    this.files = files;
  }

  List<Problem> take(Notice badRow) {
    String own = badRow.problems.get(0).raw();
    if (files != null) {
      RawRecords.Found found =
          own.isEmpty() ? toWrite(badRow) : new RawRecords.Found(own, OF_USERS_SOURCE);
      hold(badRow, found);
      return found == null ? badRow.problems : withRaw(badRow, found.text());
    } else if (!own.isEmpty()) {
      return badRow.problems;
    }
    long origin = badRow.origin;
    return records.isSlow(origin)
        ? badRow.problems.stream().map(each -> each.withRaw(() -> textAt(origin))).toList()
        : withRaw(badRow, textAt(origin));
  }

  private static List<Problem> withRaw(Notice badRow, String raw) {
    return badRow.problems.size() == 1
        ? List.of(badRow.problems.get(0).withRaw(raw))
        : badRow.problems.stream().map(each -> each.withRaw(raw)).toList();
  }

  private String textAt(long origin) {
    try {
      RawRecords.Found found = records.find(origin);
      return found == null ? "" : found.text();
    } catch (IOException | RuntimeException theProblemStandsWithoutIt) {
      return "";
    }
  }

  private RawRecords.@Nullable Found toWrite(Notice badRow) {
    try {
      return records.find(badRow.origin);
    } catch (IOException e) {
      throw new TenonException(
          "rejectsTo cannot read the record of " + badRow.problems.get(0) + ": " + e, e);
    }
  }

  private void hold(Notice badRow, RawRecords.@Nullable Found found) {
    if (found == null
        || badRow.origin != unwrittenOrigin
        || unwritten == null
        || !found.text().equals(unwritten.text())) {
      write();
    }
    unwritten = found;
    unwrittenOrigin = badRow.origin;
    badRow.problems.stream()
        .filter(each -> !reasons.contains(each))
        .limit(MOST_REASONS - reasons.size())
        .forEach(reasons::add);
  }

  private void write() {
    if (files != null && !reasons.isEmpty()) {
      String reason = reasons.stream().map(Problem::toString).collect(Collectors.joining(" | "));
      files.add(unwritten, reason.replaceAll("\\R", " "));
      reasons.clear();
    }
  }

  void claim() {
    if (files != null) {
      files.claim();
    }
  }

  /** Does all that may still fail, before any sink commits. */
  void prepare() {
    write();
    if (files != null) {
      files.prepare();
    }
  }

  void commit() {
    prepare();
    if (files != null) {
      files.commit();
    }
  }

  /** Drops what has not been committed. */
  void close() {
    records.end();
    if (files != null) {
      files.discard();
    }
  }
}
