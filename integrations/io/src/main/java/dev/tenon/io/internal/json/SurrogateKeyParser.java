package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a key that has half of a surrogate pair. Jackson writes such a key, as an escape, and so
 * Tenon's files may have one; but its parser of bytes refuses it.
 */
abstract class SurrogateKeyParser extends UTF8StreamJsonParser {
  /** Takes a surrogate's place while Jackson reads the key. It too can only come from an escape. */
  private static final char STAND_IN = '\0';

  private final StringBuilder replaced = new StringBuilder();
  private boolean mayBeInKey;

  SurrogateKeyParser(IOContext context, int features, InputStream in, ByteQuadsCanonicalizer keys) {
    super(context, features, in, null, keys, context.allocReadIOBuffer(), 0, 0, 0, true);
  }

  @Override
  public final @Nullable JsonToken nextToken() throws IOException {
    skipUnreadText();
    mayBeInKey = true;
    JsonToken token = super.nextToken();
    mayBeInKey = false;
    if (!replaced.isEmpty()) {
      restoreKey();
    }
    return token;
  }

  @Override
  public final @Nullable String nextFieldName() throws IOException {
    return nextToken() == JsonToken.FIELD_NAME ? currentName() : null;
  }

  /** Passes over a text value that nobody has asked for. */
  final void skipUnreadText() throws IOException {
    if (_tokenIncomplete && !hasToken(JsonToken.FIELD_NAME)) {
      _skipString();
    }
  }

  @Override
  protected final char _decodeEscaped() throws IOException {
    char decoded = super._decodeEscaped();
    if (mayBeInKey && (decoded == STAND_IN || Character.isSurrogate(decoded))) {
      replaced.append(decoded);
      return STAND_IN;
    }
    return decoded;
  }

  private void restoreKey() throws IOException {
    char[] key = currentName().toCharArray();
    for (int at = 0, next = 0; at < key.length; at++) {
      key[at] = key[at] == STAND_IN ? replaced.charAt(next++) : key[at];
    }
    overrideCurrentName(new String(key));
    replaced.setLength(0);
  }
}
