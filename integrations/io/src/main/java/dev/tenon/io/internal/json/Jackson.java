package dev.tenon.io.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.util.List;
import java.util.regex.Pattern;

/** How Jackson is set up, and its complaints in words that make sense to Tenon's users. */
final class Jackson {
  static final int MAX_DEPTH = 1000;

  /** Enough for Jackson's usual limit in characters, whichever they are. */
  private static final int MAX_KEY_BYTES = 3 * StreamReadConstraints.DEFAULT_MAX_NAME_LEN;

  private static final JsonFactory FOR_COPIES = factory(Integer.MAX_VALUE);

  /** From one of these on, a message is about Jackson's own API. */
  private static final List<String> INTERNALS =
      List.of(
          " (start marker at [Source",
          " (for Object starting at [Source",
          " (for Array starting at [Source",
          " (for root starting at [Source",
          ": enable `",
          " (not recognized as one since ",
          " (consider enabling ");

  /** A message shows the start of a line, and one looks through that much quickly. */
  private static final int SHORT_LINE_BYTES = 80;

  private static final Pattern SETTING = Pattern.compile(", from `[^`]*`");
  private static final Pattern HIGH_CODE = Pattern.compile("code (?:-|1[3-9]\\d|12[89]|2\\d\\d)");

  private Jackson() {}

  static JsonFactory factory(int maxFieldSize) {
    return new Utf8Parser.Factory(
        new JsonFactoryBuilder()
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxNameLength(MAX_KEY_BYTES)
                    .maxStringLength(maxFieldSize)
                    .build())
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .rootValueSeparator((String) null));
  }

  /** For text that has passed the user's limits once already. */
  static JsonFactory forCopies() {
    return FOR_COPIES;
  }

  static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  static String malformed(JsonProcessingException e) {
    return "not valid JSON: " + explained(plain(e));
  }

  private static String explained(String words) {
    if (words.startsWith("Non-standard token")) {
      return words + "; JSON has it only in quotes, as \"NaN\" or \"Infinity\"";
    } else if (words.startsWith("Unexpected character ('}'") && words.contains("double-quote")) {
      return "a comma stands before a '}'";
    }
    return words.startsWith("Unexpected character (']'") && words.endsWith("expected a value")
        ? "a ']' stands where a value was expected; JSON has no comma after the last element"
        : words;
  }

  /**
   * The same from a parser of valid UTF-8, which garbles a stray character that has several bytes.
   *
   * @param passed how many bytes of its line the parser has gone through
   */
  static String malformedBytes(JsonProcessingException e, long passed) {
    String words = plain(e);
    return (passed > SHORT_LINE_BYTES
            ? "not valid JSON near byte " + passed + " of the line: "
            : "not valid JSON: ")
        + (isGarbled(words)
            ? "a character that is not ASCII, such as a curly quote, stands outside the quotes of a text or after a backslash"
            : explained(words));
  }

  private static boolean isGarbled(String words) {
    int code = words.indexOf("code ");
    return words.contains("UTF-8")
        || words.getBytes(UTF_8).length > words.length()
        || (code >= 0 && HIGH_CODE.matcher(words).find(code));
  }

  static String overLimit(StreamConstraintsException e) {
    String words = plain(e);
    return "over a limit: " + words + (words.startsWith("String") ? "; see maxFieldSize(...)" : "");
  }

  private static String plain(JsonProcessingException e) {
    String words = e.getOriginalMessage();
    // By plain searches, as a file may have millions of broken lines.
    for (String internal : INTERNALS) {
      int start = words.indexOf(internal);
      words = start < 0 ? words : words.substring(0, start);
    }
    words = words.replace(" in VALUE_STRING", " in a text");
    return words.contains("`") ? SETTING.matcher(words).replaceAll("") : words;
  }
}
