package dev.tenon.processor.diagnostic;

import dev.tenon.processor.model.Location;

/** A diagnostic, and the element of the user's source that it is printed on. */
public record Finding(Location location, Diagnostic diagnostic) {
  public boolean isError() {
    return diagnostic.code().isError();
  }

  public boolean isWarning() {
    return diagnostic.code().isWarning();
  }
}
