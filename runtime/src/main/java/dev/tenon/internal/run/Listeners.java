package dev.tenon.internal.run;

import dev.tenon.RunListener;
import dev.tenon.RunReport;
import dev.tenon.Writes;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Tells the log and a run's listeners of its start and its end. */
final class Listeners {
  private static final System.Logger LOG = System.getLogger("dev.tenon");

  private Listeners() {}

  static RunReport around(List<RunListener> listeners, Writes writes, Supplier<RunReport> run) {
    List<RunListener.Ending> endings = new ArrayList<>();
    listeners.forEach(listener -> tell(() -> endings.add(listener.started(writes))));
    RunReport report;
    try {
      report = run.get();
    } catch (Throwable failure) {
      LOG.log(Level.DEBUG, "A run failed", failure);
      endings.forEach(ending -> tell(() -> ending.failed(failure)));
      throw failure;
    }
    if (LOG.isLoggable(Level.DEBUG)) {
      LOG.log(Level.DEBUG, "A run ended: " + report);
      report.steps().forEach(step -> LOG.log(Level.DEBUG, step.method() + ": " + step));
    }
    endings.forEach(ending -> tell(() -> ending.succeeded(report)));
    return report;
  }

  private static void tell(Runnable call) {
    try {
      call.run();
    } catch (Throwable e) {
      // An Error too, such as a transport's missing class: the sinks may already have committed.
      LOG.log(Level.WARNING, "A run's listener failed: " + e, e);
    }
  }
}
