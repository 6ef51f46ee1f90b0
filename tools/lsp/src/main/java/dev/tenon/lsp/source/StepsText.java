package dev.tenon.lsp.source;

import dev.tenon.processor.diagnostic.JavaLiteral;
import dev.tenon.processor.diagnostic.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A method's steps as Java reads them, with the place in the source of each character. */
public final class StepsText {
  private final List<Piece> pieces;
  private final String text;
  private final Place heading;

  /**
   * A part of the text.
   *
   * @param literal what spells it, if a string in the sources does
   */
  public record Piece(String value, Place place, @Nullable JavaLiteral literal) {}

  /** The text with a cursor in it. */
  public record Typing(String text, int offset) {}

  /** The heading stands for any place that the pieces do not have. */
  public StepsText(List<Piece> pieces, Place heading) {
    this.pieces = pieces;
    this.heading = heading;
    text = pieces.stream().map(Piece::value).collect(Collectors.joining());
  }

  public String text() {
    return text;
  }

  /** The offset in the steps of a cursor in a file, or -1 if it is outside them. */
  public int offsetOf(Path file, int cursor) {
    int before = 0;
    for (Piece piece : pieces) {
      if (holds(piece, file, cursor) && piece.literal != null) {
        return before + piece.literal.indexAt(cursor);
      }
      before += piece.value.length();
    }
    return -1;
  }

  private static boolean holds(Piece piece, Path file, int cursor) {
    JavaLiteral literal = piece.literal;
    return literal != null
        && piece.place.path().equals(file)
        && literal.start() <= cursor
        && cursor <= literal.end()
        // Nothing may follow a block's opening quotes on their line.
        && (!literal.isBlock()
            || piece.place.file().positionOf(cursor).getLine()
                > piece.place.file().positionOf(literal.start()).getLine());
  }

  /** The same with the space before the cursor, which a text block drops at the end of a line. */
  public Typing typingAt(SourceText file, int cursor) {
    int offset = offsetOf(file.path(), cursor);
    return Character.isWhitespace(file.text().charAt(cursor - 1))
        ? new Typing(text.substring(0, offset) + " " + text.substring(offset), offset + 1)
        : new Typing(text, offset);
  }

  /** Java source for some text, as it must be spelt before a cursor in a file. */
  public String escape(String replacement, Path file, int cursor) {
    for (Piece piece : pieces) {
      if (holds(piece, file, cursor) && piece.literal != null) {
        return piece.literal.escape(replacement, cursor);
      }
    }
    return replacement;
  }

  /** The source of a stretch of the steps, which is parted where strings or lines are joined. */
  public List<Place> runsOf(int start, int end) {
    List<Place> runs = new ArrayList<>();
    int before = 0;
    for (Piece piece : pieces) {
      int to = Math.min(end - before, piece.value.length());
      for (int i = Math.max(0, start - before); i < to; i++) {
        Place next =
            piece.literal == null
                ? piece.place
                : new Place(piece.place.file(), piece.literal.startOf(i), piece.literal.endOf(i));
        Place last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        if (last != null && last.touches(next)) {
          runs.set(runs.size() - 1, new Place(last.file(), last.start(), next.end()));
        } else {
          runs.add(next);
        }
      }
      before += piece.value.length();
    }
    return runs;
  }

  public Place placeOf(Span span) {
    return placeOf(span.start(), span.end());
  }

  /** From the first character of a stretch to its last. */
  public Place placeOf(int start, int end) {
    List<Place> runs = runsOf(start, end);
    if (runs.isEmpty()) {
      return gapAt(start);
    }
    Place first = runs.get(0);
    Place last = runs.get(runs.size() - 1);
    return last.path().equals(first.path()) && last.end() >= first.end()
        ? new Place(first.file(), first.start(), last.end())
        : first;
  }

  /** It keeps to the text before it, unless that is a line end. */
  private Place gapAt(int offset) {
    boolean startsLine = offset == 0 || (offset < text.length() && text.charAt(offset - 1) == '\n');
    List<Place> beside = startsLine ? runsOf(offset, offset + 1) : runsOf(offset - 1, offset);
    if (beside.isEmpty()) {
      return heading;
    }
    int at = startsLine ? beside.get(0).start() : beside.get(0).end();
    return new Place(beside.get(0).file(), at, at);
  }

  /** Whether an offset is in a text block, or at its end. */
  public boolean isInBlock(int offset) {
    return blockAround(offset, offset) != null;
  }

  private @Nullable Piece blockAround(int start, int end) {
    int before = 0;
    for (Piece piece : pieces) {
      if (before <= start
          && end <= before + piece.value.length()
          && piece.literal != null
          && piece.literal.isBlock()) {
        return piece;
      }
      before += piece.value.length();
    }
    return null;
  }

  /** In a text block, lines are written as lines, with the block's own indentation. */
  private Edit inBlock(Piece piece, JavaLiteral block, int start, int end, String replacement) {
    SourceText file = piece.place.file();
    int from =
        start == end && start > 0 && !startsLine(piece, start)
            ? block.endOf(start - 1)
            : block.startOf(start);
    int to =
        start == end ? from : startsLine(piece, end) ? block.startOf(end) : block.endOf(end - 1);
    int firstWord = piece.value.length() - piece.value.stripLeading().length();
    int firstLine = block.startOf(piece.value.lastIndexOf('\n', firstWord) + 1);
    String margin =
        file.text().substring(firstLine - file.positionOf(firstLine).getCharacter(), firstLine);
    return new Edit(
        new Place(file, from, to),
        Stream.of(replacement.split("\n", -1))
            .map(line -> block.escape(line, to))
            .collect(Collectors.joining(file.lineEnd() + margin)));
  }

  private static boolean startsLine(Piece piece, int index) {
    return piece.value.charAt(index - 1) == '\n';
  }

  /** The edits that replace a stretch, or none if a part of it is in no string of the sources. */
  public List<Edit> replace(int start, int end, String replacement) {
    Piece block = blockAround(start, end);
    if (block != null && block.literal != null && !block.value.isBlank()) {
      int before =
          pieces.stream()
              .takeWhile(each -> !each.equals(block))
              .mapToInt(each -> each.value.length())
              .sum();
      return List.of(inBlock(block, block.literal, start - before, end - before, replacement));
    }
    List<Place> runs = start == end ? List.of(gapAt(start)) : runsOf(start, end);
    List<Edit> edits = new ArrayList<>();
    for (Place run : runs) {
      if (offsetOf(run.path(), run.start()) < 0) {
        return List.of();
      }
      edits.add(new Edit(run, edits.isEmpty() ? escape(replacement, run.path(), run.end()) : ""));
    }
    return edits;
  }
}
