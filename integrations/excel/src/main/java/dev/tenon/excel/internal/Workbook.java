package dev.tenon.excel.internal;

import static java.util.stream.Collectors.joining;

import dev.tenon.internal.Quotes;
import dev.tenon.io.internal.files.Input;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.jspecify.annotations.Nullable;

/** An open workbook, of either kind. */
abstract class Workbook implements Closeable {
  private static final int MAGIC_BYTES = 256;
  private static final Pattern MARKUP = Pattern.compile("\uFEFF?\\s*<[!?\\p{Alpha}]");

  /** A sheet of cells, and what its workbook finds it by. */
  record Sheet(String name, String id, boolean visible) {}

  /** Its content decides its kind, and not its name. */
  static Workbook open(Input input, long maxUnpackedSize) throws IOException {
    // A zip file's index is at its end, so a stream cannot be read as it comes.
    SeekableByteChannel bytes =
        input.openSeekable(maxUnpackedSize, () -> Unreadable.tooLarge(maxUnpackedSize));
    try {
      ByteBuffer start = ByteBuffer.allocate(MAGIC_BYTES);
      bytes.position(0).read(start);
      if (MARKUP.matcher(new String(start.array(), StandardCharsets.UTF_8)).lookingAt()) {
        throw new Unreadable(
            "it is a web page or an XML document, whatever its name; open it in a spreadsheet, and save it as xlsx");
      }
      return switch (FileMagic.valueOf(start.array())) {
        case OLE2 -> XlsWorkbook.read(bytes, maxUnpackedSize);
        case BIFF2, BIFF3, BIFF4 -> throw XlsWorkbook.tooOld();
        default -> XlsxWorkbook.read(Archive.open(bytes, maxUnpackedSize));
      };
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(bytes, e::addSuppressed);
      throw e;
    }
  }

  /** There is at least one. */
  abstract List<Sheet> sheets();

  /** Whether day 0 is the first of January 1904, as in workbooks from old Macs. */
  abstract boolean countsFrom1904();

  /** Starts on the rows of an area. A sheet may be opened any number of times. */
  abstract RowCursor rows(Sheet sheet, Area area) throws IOException;

  /** The rows of totals that a sheet's declared tables end with. */
  abstract List<Area> totalsIn(Sheet sheet) throws IOException;

  /** The sheet of this name, or with no name the first that is visible. */
  final Sheet sheet(@Nullable String name) throws Unreadable {
    if (name == null) {
      return visibleSheets().stream().findFirst().orElse(sheets().get(0));
    }
    String advice = name.contains("*") || name.contains("?") ? "; for a glob, use sheets(...)" : "";
    return sheets().stream()
        .filter(sheet -> sheet.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new Unreadable(
                    "there is no sheet "
                        + Quotes.around(name)
                        + "; the sheets are "
                        + sheetNames()
                        + advice));
  }

  final List<Sheet> visibleSheets() {
    return sheets().stream().filter(Sheet::visible).toList();
  }

  final boolean hasSeveralSheets() {
    return sheets().size() > 1;
  }

  final String sheetNames() {
    return sheets().stream().map(sheet -> Quotes.around(sheet.name())).collect(joining(", "));
  }
}
