package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonPointer;
import dev.tenon.excel.internal.Area;
import dev.tenon.internal.text.ValueStyle.DateOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** What the user says about the file. Whatever is left unsaid is found out. */
final class Hints {
  @Option(
      names = "--format",
      description =
          "csv, json, jsonl, parquet, or xlsx, which is also for xls. Default: by name and content.")
  @Nullable Format format;

  @Option(
      names = "--glob",
      description =
          "A folder: which files, such as 'sales-*.csv'. Default: those of the commonest kind.")
  @Nullable String glob;

  @Option(names = "--charset", description = "The encoding, if not UTF-8 or marked in the file.")
  Charset charset = UTF_8;

  @Option(
      names = "--separator",
      paramLabel = "<char>",
      converter = Separator.class,
      description = "CSV: one character, or tab.")
  @Nullable Character separator;

  @Option(
      names = "--header",
      paramLabel = "<line>",
      description = "The header's line or row; 0 if there is none.")
  @Nullable Integer header;

  @Option(
      names = "--missing",
      paramLabel = "<word>",
      description = "A word that stands for no value. May be repeated.")
  List<String> missing = new ArrayList<>();

  @Option(
      names = "--decimal-mark",
      paramLabel = "<char>",
      converter = DecimalMark.class,
      description = "A point or a comma.")
  @Nullable Character decimalMark;

  @ArgGroup private @Nullable Order order;

  @Option(
      names = "--sheet",
      description = "xlsx: the sheet. Default: the first with a table, and any like it.")
  @Nullable String sheet;

  @Option(
      names = "--range",
      converter = Range.class,
      description = "xlsx: the cells, such as A5:F15.")
  @Nullable String range;

  @Option(
      names = "--at",
      paramLabel = "<pointer>",
      converter = Pointer.class,
      description = "JSON: where the array is, such as /data/items.")
  @Nullable JsonPointer at;

  static final class Order {
    @Option(names = "--day-first", description = "03/04/2021 is in April.")
    boolean dayFirst;

    @Option(names = "--month-first", description = "03/04/2021 is in March.")
    boolean monthFirst;
  }

  @Nullable DateOrder dateOrder() {
    if (order == null) {
      return null;
    }
    return order.dayFirst ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
  }

  static final class Separator implements CommandLine.ITypeConverter<Character> {
    @Override
    public Character convert(String text) {
      String one = text.equals("tab") || text.equals("\\t") ? "\t" : text;
      if (!one.matches("[^\"\r\n]") || one.length() != 1) {
        throw new CommandLine.TypeConversionException("give tab, or one character but a quote");
      }
      return one.charAt(0);
    }
  }

  static final class DecimalMark implements CommandLine.ITypeConverter<Character> {
    @Override
    public Character convert(String text) {
      if (!text.matches("[.,]")) {
        throw new CommandLine.TypeConversionException("give a point or a comma");
      }
      return text.charAt(0);
    }
  }

  static final class Range implements CommandLine.ITypeConverter<String> {
    @Override
    public String convert(String text) {
      try {
        Area.parse(text);
        return text;
      } catch (IllegalArgumentException e) {
        throw new CommandLine.TypeConversionException("give cells such as A5:F15, A5:F, B:D or B3");
      }
    }
  }

  static final class Pointer implements CommandLine.ITypeConverter<JsonPointer> {
    @Override
    public JsonPointer convert(String text) {
      if (!text.isEmpty() && !text.startsWith("/")) {
        throw new CommandLine.TypeConversionException("a pointer starts with /, as in /data/items");
      }
      return JsonPointer.compile(text);
    }
  }
}
