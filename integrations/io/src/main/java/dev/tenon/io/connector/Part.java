package dev.tenon.io.connector;

import dev.tenon.SchemaField;
import java.io.IOException;
import java.util.List;

/**
 * A piece of a store's rows that can be read on its own. An engine reads several at once, and keeps
 * their order.
 *
 * @param name what problems call it
 */
public record Part(String name, Opener opener) {
  /** Starts reading a part. */
  @FunctionalInterface
  public interface Opener {
    /**
     * A reader, which the engine closes.
     *
     * @param needed the fields that the run uses; its documents may lack the others
     */
    DocumentReader open(List<SchemaField> needed) throws IOException;
  }
}
