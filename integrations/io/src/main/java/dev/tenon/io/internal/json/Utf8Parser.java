package dev.tenon.io.internal.json;

import static dev.tenon.io.internal.values.Words.TOP_BITS;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import dev.tenon.io.internal.values.BytePattern;
import dev.tenon.io.internal.values.Words;
import java.io.IOException;
import java.io.InputStream;

/**
 * Jackson's parser of bytes, from whose buffer a field can take its member with no tokens made.
 * That needs the key which the record expects, and a plain value: a text with no escape, a number
 * with no exponent, or a literal. Any other member, and so every fault, is left to Jackson.
 */
final class Utf8Parser extends SurrogateKeyParser {
  private static final int NOT_PLAIN = -1;
  private static final long ONES = Words.repeated((char) 1);
  private static final long QUOTES = Words.repeated('"');
  private static final long BACKSLASHES = Words.repeated('\\');
  private static final long SPACES = Words.repeated(' ');
  private static final long MINUSES = Words.repeated('-');

  /** Added to a word, it flags the bytes that come after the digits. */
  private static final long PAST_DIGITS = Words.repeated((char) (0x7F - '9'));

  private static final BytePattern NULL = BytePattern.of("null");
  private static final BytePattern TRUE = BytePattern.of("true");
  private static final BytePattern FALSE = BytePattern.of("false");

  private final int longestText;

  /** How many line feeds the member that is being looked at has. */
  private int feeds;

  private int afterLastFeed;

  /** Makes these parsers for streams of bytes, which must have been checked to be UTF-8. */
  static final class Factory extends JsonFactory {
    private static final long serialVersionUID = 1;

    Factory(JsonFactoryBuilder settings) {
      super(settings);
    }

    @Override
    protected JsonParser _createParser(InputStream utf8, IOContext context) {
      return new Utf8Parser(
          context, _parserFeatures, utf8, _byteSymbolCanonicalizer.makeChild(_factoryFeatures));
    }
  }

  private Utf8Parser(IOContext context, int features, InputStream in, ByteQuadsCanonicalizer keys) {
    super(context, features, in, keys);
    longestText = streamReadConstraints().getMaxStringLength();
  }

  /**
   * Stores the next member of the current object in a field and moves past it, or gives false and
   * stays. The current token does not change.
   */
  boolean takeMember(BytePattern quotedKey, PlainField field) throws IOException {
    skipUnreadText();
    feeds = 0;
    int key = _parsingContext.hasCurrentIndex() ? after(',', _inputPtr) : skipSpace(_inputPtr);
    int value =
        key != NOT_PLAIN && isAt(quotedKey, key) ? after(':', key + quotedKey.length()) : NOT_PLAIN;
    int end = value == NOT_PLAIN ? NOT_PLAIN : storeValue(value, field);
    if (end == NOT_PLAIN) {
      return false;
    }
    _inputPtr = end;
    if (feeds > 0) {
      _currInputRow += feeds;
      _currInputRowStart = afterLastFeed;
    }
    boolean unused = _parsingContext.expectComma();
    return true;
  }

  /** Each of these gives where the value ends. */
  private int storeValue(int start, PlainField field) {
    int first = byteAt(start);
    if (first == '"') {
      return storeText(start + 1, field);
    }
    return first <= '9' ? storeNumber(start, field) : storeLiteral(start, field);
  }

  private int storeText(int start, PlainField field) {
    int end = start;
    long stops = 0;
    for (; end < _inputEnd && stops == 0; end += Long.numberOfTrailingZeros(stops) / Byte.SIZE) {
      long word = Words.at(_inputBuffer, end);
      // Only the first flag counts, so it does no harm that a borrow may set later ones.
      long below = ((word ^ QUOTES) - ONES) | ((word ^ BACKSLASHES) - ONES) | (word - SPACES);
      stops = below & ~word & TOP_BITS;
    }
    return byteAt(end) == '"'
            && end - start <= longestText
            && field.storeText(_inputBuffer, start, end - start)
        ? end + 1
        : NOT_PLAIN;
  }

  /** The field checks what lies between the first digit and the last. */
  private int storeNumber(int start, PlainField field) {
    int end = start;
    long stops = 0;
    for (; end < _inputEnd && stops == 0; end += Long.numberOfTrailingZeros(stops) / Byte.SIZE) {
      long word = Words.at(_inputBuffer, end);
      stops = ((word - MINUSES) | (word + PAST_DIGITS) | word) & TOP_BITS;
    }
    if (end == start || !endsValue(end)) {
      return NOT_PLAIN;
    }
    int digits = _inputBuffer[start] == '-' ? start + 1 : start;
    boolean isWellFormed =
        isDigit(digits)
            && isDigit(end - 1)
            && (_inputBuffer[digits] != '0' || !isDigit(digits + 1));
    return isWellFormed && field.storeNumber(_inputBuffer, start, end - start) ? end : NOT_PLAIN;
  }

  private int storeLiteral(int start, PlainField field) {
    BytePattern literal =
        switch (_inputBuffer[start]) {
          case 'n' -> NULL;
          case 't' -> TRUE;
          default -> FALSE;
        };
    int end = start + literal.length();
    return isAt(literal, start)
            && endsValue(end)
            && (literal == NULL ? field.storeNull() : field.storeBoolean(literal == TRUE))
        ? end
        : NOT_PLAIN;
  }

  private boolean isAt(BytePattern expected, int at) {
    return expected.length() <= _inputEnd - at && expected.isAt(_inputBuffer, at);
  }

  private boolean isDigit(int at) {
    return (char) (_inputBuffer[at] - '0') <= 9;
  }

  private boolean endsValue(int at) {
    int next = byteAt(at);
    return next == ',' || next == '}' || next == ' ' || next == '\n' || next == '\r';
  }

  /** Moves past a mark and the space around it. */
  private int after(char mark, int from) {
    int at = skipSpace(from);
    return byteAt(at) == mark ? skipSpace(at + 1) : NOT_PLAIN;
  }

  private int skipSpace(int from) {
    return byteAt(from) > ' ' ? from : skipSomeSpace(from);
  }

  private int skipSomeSpace(int from) {
    for (int at = from; ; at++) {
      int next = byteAt(at);
      if (next == '\n') {
        feeds++;
        afterLastFeed = at + 1;
      } else if (next != ' ' && next != '\t' && (next != '\r' || byteAt(at + 1) != '\n')) {
        return at;
      }
    }
  }

  /** Zero past what the buffer holds. */
  private int byteAt(int at) {
    return at < _inputEnd ? _inputBuffer[at] : 0;
  }
}
