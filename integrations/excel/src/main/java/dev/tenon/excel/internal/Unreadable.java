package dev.tenon.excel.internal;

import dev.tenon.TenonException;
import dev.tenon.io.internal.files.Input;
import java.io.IOException;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** Why a workbook cannot be read, in words for its user. Whoever catches it knows the file. */
final class Unreadable extends IOException {
  private static final long serialVersionUID = 1;

  Unreadable(String reason) {
    super(reason);
  }

  Unreadable(String reason, Throwable cause) {
    super(reason, cause);
  }

  static Unreadable tooLarge(long limit) {
    return new Unreadable(
        "it unpacks to more than the limit of " + limit + " bytes; see maxUnpackedSize(...)");
  }

  static Unreadable damaged(String detail) {
    return new Unreadable("the workbook is damaged: " + detail);
  }

  /** The reason that a library has wrapped, or else that the workbook is damaged. */
  static Unreadable from(Exception thrown) {
    for (Throwable cause = thrown; cause != null; cause = under(cause)) {
      if (cause instanceof Unreadable own) {
        return own;
      } else if (cause instanceof TenonException ofTheFile) {
        // Its bytes could not be had, which says nothing of the workbook.
        throw ofTheFile;
      }
    }
    String detail = String.valueOf(thrown.getMessage()).replace('\n', ' ');
    return new Unreadable("it is not an xlsx workbook, or it is damaged: " + detail, thrown);
  }

  private static @Nullable Throwable under(Throwable thrown) {
    return thrown instanceof XMLStreamException xml ? xml.getNestedException() : thrown.getCause();
  }

  TenonException in(Input input) {
    return input.error(0, String.valueOf(getMessage()), getCause());
  }
}
