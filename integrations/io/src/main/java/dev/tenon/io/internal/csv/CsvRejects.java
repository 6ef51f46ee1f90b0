package dev.tenon.io.internal.csv;

import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.io.internal.files.FolderKeys;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.Margins;
import dev.tenon.io.internal.values.NameIndex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Bad rows under their header. The reason comes first, where a row with too few or too many cells
 * cannot shift it.
 */
public final class CsvRejects implements RejectsLayout {
  private static final String FILLER = "(skipped)\n";

  private final CsvDialect dialect;
  private final List<String> keys = new ArrayList<>();
  private final String heading;
  private final String ending;

  /** Matches nothing, unless the file holds the rejects of an earlier run. */
  private final Pattern oldReason;

  /** For a sheet, whose rows become plain CSV. */
  public static CsvRejects ofSheet(List<List<String>> header) {
    return new CsvRejects(
        CsvOptions.DEFAULT.dialect(','), header, FolderKeys.NONE, "", CsvOptions.DEFAULT);
  }

  static RejectsLayout of(Preamble preamble, Head head, CsvOptions options, FolderKeys folders) {
    StringBuilder start = new StringBuilder(Input.markFor(options.charset()));
    if (preamble.headerLine() == 0 || options.has(CsvOptions.Flag.ROW_NAMES)) {
      // Its columns count by their places, so none can be added.
      for (int line = 1; line < preamble.firstLine(); line++) {
        start.append(head.line(line));
      }
      return new Plain(
          "CSV by position " + preamble.binding().width() + preamble.dialect(),
          start.toString(),
          FILLER.repeat(options.margins().last()));
    }
    if (HeaderSearch.DECLARATION.matcher(head.line(1)).matches()) {
      start.append(head.line(1));
    }
    return new CsvRejects(
        preamble.dialect(), preamble.binding().headerRows(), folders, start.toString(), options);
  }

  private CsvRejects(
      CsvDialect dialect,
      List<List<String>> header,
      FolderKeys folders,
      String start,
      CsvOptions options) {
    this.dialect = dialect;
    boolean hasReason = !header.isEmpty() && header.get(0).indexOf(REASON) == 0;
    String separator = Pattern.quote(String.valueOf(dialect.separator()));
    oldReason =
        Pattern.compile(
            hasReason
                ? "^(?:\"[^\"]*+\"|.*?)" + separator + (dialect.padded() ? " ?" : "")
                : "(?!)");
    List<String> added = new ArrayList<>(List.of(REASON));
    for (FolderKeys.Key key : folders.keys()) {
      added.add(key.field().externalName());
      keys.add(Objects.requireNonNullElse(key.spelt(options.cells().values()), ""));
    }
    NameIndex overruling =
        new NameIndex(folders.keys().stream().map(key -> NameIndex.namesOf(key.field())).toList());
    Margins margins = options.margins();
    StringBuilder lines = new StringBuilder(start);
    for (List<String> row : header) {
      List<String> cells = new ArrayList<>(added);
      row.stream()
          .skip(hasReason ? 1 : 0)
          .forEach(name -> cells.add(overruling.find(name) == null ? name : name + OVERRULED));
      lines.append(line(cells)).append('\n');
      Collections.fill(added, "");
    }
    heading = lines + FILLER.repeat(margins.afterHeader());
    ending = FILLER.repeat(margins.last());
  }

  /** Some cells as a row of this file. */
  public String line(List<String> cells) {
    return cells.stream().map(this::cell).collect(Collectors.joining(gap()));
  }

  private String gap() {
    return dialect.separator() + (dialect.padded() ? " " : "");
  }

  private String cell(String text) {
    String escape = String.valueOf(dialect.escape());
    if (!dialect.quoting()) {
      return text.replace(escape, escape + escape)
          .replace(dialect.separator(), dialect.separator() == ' ' ? '_' : ' ');
    }
    boolean isPlain =
        text.chars()
            .noneMatch(
                c ->
                    c < ' '
                        || c == '"'
                        || c == dialect.separator()
                        || c == dialect.escape()
                        || c == dialect.comment());
    return isPlain ? text : '"' + text.replace(escape, escape + escape).replace("\"", "\"\"") + '"';
  }

  @Override
  public String kind() {
    return "CSV " + dialect;
  }

  @Override
  public String heading() {
    return heading;
  }

  @Override
  public String ending() {
    return ending;
  }

  @Override
  public String withReason(String raw, String reason) {
    // The space keeps a spreadsheet from running a file's name as a formula.
    String shown = ("=+-@".indexOf(reason.charAt(0)) < 0 ? "" : " ") + reason.replace('"', '\'');
    List<String> added = new ArrayList<>(List.of(shown));
    added.addAll(keys);
    return line(added) + gap() + oldReason.matcher(raw).replaceFirst("");
  }
}
