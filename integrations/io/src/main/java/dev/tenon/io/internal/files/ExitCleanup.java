package dev.tenon.io.internal.files;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Deletes the temporary files that are in use when the JVM shuts down, as on SIGTERM. Its hook is
 * there only while there are some, so that it keeps no class loader alive.
 */
final class ExitCleanup {
  private static final Set<Temporary> IN_USE = new HashSet<>();
  private static @Nullable Thread hook;

  private ExitCleanup() {}

  static synchronized void add(Temporary temporary) {
    IN_USE.add(temporary);
    try {
      // Even where there is one, as that is how to learn that the JVM is shutting down.
      Thread added = new Thread(ExitCleanup::run, "tenon-cleanup");
      Runtime.getRuntime().addShutdownHook(added);
      removeHook();
      hook = added;
    } catch (IllegalStateException shuttingDown) {
      temporary.deleteOnExit();
    }
  }

  static synchronized void remove(Temporary temporary) {
    IN_USE.remove(temporary);
    try {
      if (IN_USE.isEmpty()) {
        removeHook();
      }
    } catch (IllegalStateException shuttingDown) {
      // The hook has nothing left to do.
    }
  }

  private static void removeHook() {
    if (hook != null) {
      Runtime.getRuntime().removeShutdownHook(hook);
      hook = null;
    }
  }

  private static synchronized void run() {
    IN_USE.forEach(Temporary::deleteOnExit);
  }
}
