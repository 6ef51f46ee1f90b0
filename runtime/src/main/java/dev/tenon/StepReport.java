package dev.tenon;

import java.util.List;
import java.util.Map;

/** What one step did in a run. A source's reading and a result's binding count as steps too. */
public interface StepReport {
  /** The descriptor and the method, such as {@code Staff.report}. */
  String method();

  /** Its {@linkplain Outline.Step#number() number} in that method. */
  int number();

  /** Whether it is a source, a step of the text or a result. */
  Outline.Kind kind();

  /** The step's first line, a source's parameter, or the name of a result's record. */
  String text();

  /** Rows that reached it. For a step that names another collection, this side's. */
  long rowsIn();

  /** Rows that it passed on. */
  long rowsOut();

  /** Rows that it found to be bad. */
  long rowsRejected();

  /**
   * The first rows after it, as text by the paths of their fields, if {@link Engine#previewRows}
   * asked for them. An absent value is left out, and so is a field that nothing needed there.
   */
  List<Map<String, String>> preview();
}
