package dev.tenon;

import java.time.Duration;
import java.util.List;

/** The reading of one source, or one loop into which neighbouring steps were fused. */
public interface StageReport {
  /** The steps that did work in it. One that groups or joins is in two stages. */
  List<StepReport> steps();

  /** The time in it, added up over all threads or tasks. */
  Duration time();
}
