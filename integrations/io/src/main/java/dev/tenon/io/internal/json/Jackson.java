package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.util.regex.Pattern;

/** How Jackson is set up, and its complaints in words that make sense to Tenon's users. */
final class Jackson {
  static final int MAX_DEPTH = 1000;
  private static final JsonFactory FOR_COPIES = factory(Integer.MAX_VALUE);

  /** The parts of a message that are about Jackson's own API. */
  private static final Pattern INTERNALS =
      Pattern.compile(
          " \\((?:start marker at|for \\w+ starting at) \\[Source.*"
              + "|, from `[^`]*`"
              + "|: enable `.*"
              + "| \\((?:not recognized as one since|consider enabling) .*");

  private static final Pattern GARBLED =
      Pattern.compile("UTF-8|[^\\x00-\\x7F]|code (?:-|1[3-9]\\d|12[89]|2\\d\\d)");

  private Jackson() {}

  static JsonFactory factory(int maxFieldSize) {
    return new JsonFactoryBuilder()
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNestingDepth(MAX_DEPTH)
                .maxStringLength(maxFieldSize)
                .build())
        .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
        .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
        .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
        .disable(JsonFactory.Feature.CHARSET_DETECTION)
        .rootValueSeparator((String) null)
        .build();
  }

  /** For text that has passed the user's limits once already. */
  static JsonFactory forCopies() {
    return FOR_COPIES;
  }

  static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  static String malformed(JsonProcessingException e) {
    String words = plain(e);
    return "not valid JSON: "
        + words
        + (words.startsWith("Non-standard token")
            ? "; JSON has it only in quotes, as \"NaN\" or \"Infinity\""
            : "");
  }

  /**
   * The same from a parser of valid UTF-8, which garbles a stray character that has several bytes.
   */
  static String malformedBytes(JsonProcessingException e) {
    return GARBLED.matcher(plain(e)).find()
        ? "not valid JSON: a character that is not ASCII, such as a curly quote, stands outside the quotes of a text or after a backslash"
        : malformed(e);
  }

  static String overLimit(StreamConstraintsException e) {
    String words = plain(e);
    return "over a limit: " + words + (words.startsWith("String") ? "; see maxFieldSize(...)" : "");
  }

  private static String plain(JsonProcessingException e) {
    return INTERNALS.matcher(e.getOriginalMessage()).replaceAll("");
  }
}
